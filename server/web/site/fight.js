// The fight panel and the battle map of a live fight.

import { drawBoard } from "./board.js";
import { byId, gauge, html, redraw } from "./dom.js";
import { on, sendGmcp, sendLine } from "./link.js";

let map = null;

on("Fray.Fight.Status", ({ round, controller, combatants, order, queue }) => {
  const place = ({ id }) => order.includes(id) ? order.indexOf(id) : order.length;
  byId("fight").hidden = false;
  byId("fight-title").textContent =
    `Round ${round}${controller === "standard" ? "" : ` · ${controller} rules`}`;
  byId("combatants").replaceChildren(...combatants.sort((a, b) => place(a) - place(b)).map(
    ({ name, hp, maxhp, you, foe }) => html("li", {},
      gauge(name, hp, maxhp, you ? "you" : foe ? "foe" : ""))));
  byId("queue").textContent = queue.length ? `Queued: ${queue.join(", ")}` : "Nothing queued";
});

on("Char.Login.Default", () => sendGmcp("Fray.Board.Drawn", true));
on("Fray.Board.Map", (body) => { map = body; });

on("Fray.Board.State", (state) => {
  const mover = state.tokens.find((token) => token.turn);
  const myTurn = Boolean(mover && mover.you);
  byId("battle").hidden = false;
  redraw(byId("board"), [drawBoard(map, state, myTurn ? sendLine : null)]);
  byId("end-turn").disabled = !myTurn;
  byId("turn").textContent = myTurn
    ? `Your turn: ${state.points} points. Pick a hex to move, or a foe to attack.`
    : mover ? `Waiting for ${mover.name}` : "Between turns";
});

/** @type {() => void} */
function end() {
  const panels = [byId("fight"), byId("battle")];
  if (panels.some((panel) => panel.contains(document.activeElement))) byId("line").focus();
  for (const panel of panels) panel.hidden = true;
}

on("Fray.Fight.End", end);
on("closed", end);
byId("flee").addEventListener("click", () => sendLine("flee"));
byId("end-turn").addEventListener("click", () => sendLine("end"));
