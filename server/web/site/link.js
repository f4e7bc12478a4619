// The connection to the server, which comes back by itself unless the player was sent away.

import { byId } from "./dom.js";
import { createTelnet } from "./telnet.js";

const LONGEST_PAUSE_MS = 8000;
const NORMAL_CLOSURE = 1000;

const handlers = new Map();
let telnet = null;
let hidden = false;
let failures = 0;

// Kept in this page's memory alone, to log in again after a restart.
const credentials = { account: "", password: "" };

// A hidden answer is kept as the password only once the server has taken it.
let lastSecret = "";
let playing = false;

/**
 * Listens for a GMCP package, or for "text", "typed", "hidden", "size" or "closed".
 * @type {(name: string, handler: (body: any) => void) => void}
 */
export function on(name, handler) {
  handlers.set(name, [...handlers.get(name) || [], handler]);
}

/** @type {(name: string, body?: any) => void} */
function emit(name, body) {
  for (const handler of handlers.get(name) || []) handler(body);
}

/** False if there is no connection. @type {(line: string) => boolean} */
export function sendLine(line) {
  if (!telnet) return false;
  if (hidden) lastSecret = line;
  else emit("typed", line);
  telnet.sendLine(line);
  return true;
}

/** @type {(name: string, body: any) => void} */
export function sendGmcp(name, body) {
  if (telnet) telnet.sendGmcp(name, body);
}

/** @type {(columns: number, rows: number) => void} */
export function sendSize(columns, rows) {
  if (telnet) telnet.sendSize(columns, rows);
}

/** @type {(wanted: boolean) => void} */
function hideInput(wanted) {
  hidden = wanted;
  emit("hidden", hidden);
}

/** @type {(text: string, offersButton?: boolean) => void} */
function showState(text, offersButton = false) {
  byId("link").textContent = text;
  byId("reconnect").hidden = !offersButton;
}

/** @type {() => void} */
export function connect() {
  const address = new URL(".", location.href.replace(/^http/, "ws"));
  const socket = new WebSocket(address, "telnet.mudstandards.org");
  let farewell = "";
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    showState("");
    telnet = createTelnet((bytes) => socket.send(bytes), {
      hideInput,
      text: (text) => emit("text", text),
      askedForSize: () => emit("size"),
      gameName: (name) => { document.title = byId("game").textContent = name; },
      gmcp(name, body) {
        if (name === "Core.Goodbye") farewell = body;
        emit(name, body);
      },
    });
  };
  socket.onmessage = (message) => telnet.receive(new Uint8Array(message.data));
  socket.onclose = ({ code }) => {
    if (telnet) emit("closed");
    telnet = null;
    lastSecret = "";
    playing = false;
    hideInput(false);
    // One who is refused at the door is closed on in good order, before GMCP can say why.
    if (farewell ? farewell === "goodbye" : code === NORMAL_CLOSURE) {
      credentials.account = credentials.password = "";
      showState("Disconnected", true);
    } else {
      showState("Reconnecting…");
      setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (1 + Math.random()));
    }
  };
}

on("Char.Login.Default", () => {
  failures = 0;
  if (credentials.account) sendGmcp("Char.Login.Credentials", credentials);
});
on("Char.Login.Result", ({ success }) => { if (!success) credentials.account = ""; });
on("Char.Status", ({ name }) => {
  if (!playing && lastSecret) credentials.password = lastSecret;
  credentials.account = name;
  playing = true;
});
on("Fray.Password.Changed", () => { credentials.password = lastSecret; });

byId("reconnect").addEventListener("click", () => {
  showState("Connecting…");
  connect();
  byId("line").focus();
});
