// The client's side of telnet, with no socket in it.

const [SE, SB, WILL, WONT, DO, DONT, IAC] = [240, 250, 251, 252, 253, 254, 255];
const [ECHO, TTYPE, NAWS, MSSP, GMCP] = [1, 24, 31, 70, 201];

// MTTS: ANSI, UTF-8 and 256 colours.
const TERMINAL_TYPES = ["FRAY-WEB", "XTERM-256COLOR", "MTTS 13"];

const encode = (text) => new TextEncoder().encode(text);
const decode = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes));

/**
 * @typedef {Object} TelnetListener
 * @property {(text: string) => void} text
 * @property {(hidden: boolean) => void} hideInput
 * @property {(name: string, body: any) => void} gmcp
 * @property {(name: string) => void} gameName
 * @property {() => void} askedForSize
 */

/** @type {(send: (bytes: Uint8Array) => void, listener: TelnetListener) => Object} */
export function createTelnet(send, listener) {
  const decoder = new TextDecoder();
  let verb = 0;
  let afterIac = false;
  let subnegotiation = null;
  let typesSent = 0;

  const sendSubnegotiation = (option, bytes) => send(Uint8Array.from(
    [IAC, SB, option, ...[...bytes].flatMap((byte) => byte === IAC ? [IAC, IAC] : byte), IAC, SE]));

  /** @type {(option: number) => void} */
  function negotiate(option) {
    const reply = (answer) => send(Uint8Array.of(IAC, answer, option));
    if (option === ECHO) listener.hideInput(verb === WILL);
    else if (verb === WILL) reply(option === GMCP || option === MSSP ? DO : DONT);
    else if (verb === DO) reply(option === TTYPE || option === NAWS ? WILL : WONT);
    if (verb === DO && option === NAWS) listener.askedForSize();
    verb = 0;
  }

  /** @type {() => void} */
  function subnegotiate() {
    const option = subnegotiation[0];
    const body = decode(subnegotiation.slice(1));
    subnegotiation = null;
    if (option === TTYPE) {
      sendSubnegotiation(TTYPE, encode(`\0${TERMINAL_TYPES[Math.min(typesSent++, 2)]}`));
    } else if (option === MSSP) {
      const pairs = Object.fromEntries(body.split("\x01").map((pair) => pair.split("\x02")));
      listener.gameName(pairs.NAME);
    } else if (option === GMCP) {
      const [name] = body.split(" ", 1);
      listener.gmcp(name, JSON.parse(body.slice(name.length) || "null"));
    }
  }

  /** @type {(bytes: Uint8Array) => void} */
  function receive(bytes) {
    const text = [];
    for (const byte of bytes) {
      if (verb) {
        negotiate(byte);
      } else if (afterIac) {
        afterIac = false;
        if (byte === IAC) (subnegotiation || text).push(byte);
        else if (byte === SB) subnegotiation = [];
        else if (byte === SE) subnegotiate();
        else if (byte >= WILL) verb = byte;
      } else if (byte === IAC) {
        afterIac = true;
      } else {
        (subnegotiation || text).push(byte);
      }
    }
    listener.text(decoder.decode(Uint8Array.from(text), { stream: true }));
  }

  return {
    receive,
    sendLine: (line) => send(encode(`${line}\r\n`)),
    sendGmcp: (name, body) => sendSubnegotiation(GMCP, encode(`${name} ${JSON.stringify(body)}`)),
    sendSize: (columns, rows) =>
      sendSubnegotiation(NAWS, [columns >> 8, columns & 255, rows >> 8, rows & 255]),
  };
}
