// The game's text: in xterm.js for the eye, and in a live region for screen readers.

import { byId, html } from "./dom.js";
import { on, sendSize } from "./link.js";
import { Terminal } from "./xterm.js";

const TRANSCRIPT_ENTRIES = 200;
const KEPT_TEXTS = 1000;
const CLEAR_ALL = "\x1b[m\x1b[2J\x1b[3J\x1b[H";
const SCROLLBAR_PIXELS = 14;
const COLOUR_CODES = new RegExp("\x1b\\[[0-9;]*m", "g"); // eslint-disable-line no-control-regex

const recent = [];
const holder = byId("terminal");
const terminal = new Terminal({
  rendererType: "dom",
  disableStdin: true,
  scrollback: 5000,
  fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
  fontSize: window.innerWidth > 760 ? 15 : 12,
  theme: {
    background: "#12100e", foreground: "#e6dfd2", cursor: "#12100e", black: "#4a4237",
    red: "#e87a69", green: "#8fc57d", yellow: "#e0b25c", blue: "#7fb2e5", magenta: "#c996d6",
    cyan: "#72c4c0", white: "#e6dfd2", brightBlack: "#a39988", brightRed: "#ff9482",
    brightGreen: "#a8e094", brightYellow: "#f5cd7e", brightCyan: "#8fe0dc",
  },
});
terminal.open(holder);
terminal.write("\x1b[?25l"); // typing happens on the command line, so there is no cursor here
terminal.textarea.tabIndex = -1;
terminal.attachCustomKeyEventHandler(() => false);

/** @type {() => void} */
function fit() {
  const row = holder.querySelector(".xterm-rows > div");
  const ruler = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(row);
  ruler.font = `${fontSize} ${fontFamily}`;
  const letter = ruler.measureText("W").width;
  const columns = Math.floor((holder.clientWidth - SCROLLBAR_PIXELS) / letter);
  const rows = Math.floor(holder.clientHeight / row.offsetHeight);
  const before = terminal.cols;
  terminal.resize(Math.max(columns, 20), Math.max(rows, 2));
  // Before version 3.11, xterm.js cuts off the lines that no longer fit.
  if (terminal.cols < before) terminal.write(CLEAR_ALL + recent.join(""));
  terminal.scrollToBottom();
  sendSize(terminal.cols, terminal.rows);
}

/** @type {(text: string) => void} */
function show(text) {
  if (!text) return;
  terminal.write(text);
  if (recent.push(text) > KEPT_TEXTS) recent.shift();
  const transcript = byId("transcript");
  transcript.append(html("p", {}, text.replace(COLOUR_CODES, "")));
  if (transcript.childElementCount > TRANSCRIPT_ENTRIES) transcript.firstChild.remove();
}

/** @type {(pages: number) => void} */
export function scrollPages(pages) {
  terminal.scrollPages(pages);
}

new ResizeObserver(fit).observe(holder);
on("size", fit);
on("text", show);
on("closed", () => show("\r\n"));
on("typed", (line) => {
  terminal.scrollToBottom();
  show(`\x1b[33m${line.replace(/[^ -~\xa0-\uffff]/g, "")}\x1b[m\r\n`);
});
holder.addEventListener("click", () => terminal.hasSelection() || byId("line").focus());
