// The command line, with its history.

import { byId } from "./dom.js";
import { on, sendLine } from "./link.js";
import { scrollPages } from "./terminal.js";

const HISTORY_LINES = 200;

const line = byId("line");
const history = [];
let position = 0;
let draft = "";

const isHidden = () => line.type === "password";

/** @type {(step: number) => void} */
function recall(step) {
  if (isHidden()) return;
  if (position === history.length) draft = line.value;
  position = Math.max(0, Math.min(history.length, position + step));
  line.value = position < history.length ? history[position] : draft;
}

const KEYS = {
  ArrowUp: () => recall(-1),
  ArrowDown: () => recall(1),
  PageUp: () => scrollPages(-1),
  PageDown: () => scrollPages(1),
};

line.addEventListener("keydown", (event) => {
  if (!KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value;
  if (!sendLine(text)) return;
  if (text && !isHidden() && text !== history[history.length - 1]) history.push(text);
  if (history.length > HISTORY_LINES) history.shift();
  position = history.length;
  line.value = "";
  line.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") line.focus();
});

on("hidden", (hidden) => {
  if (isHidden() && !hidden) line.value = "";
  line.type = hidden ? "password" : "text";
  line.setAttribute("aria-label", hidden ? "Password" : "Command");
});
