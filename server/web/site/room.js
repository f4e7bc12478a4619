// The room's exits, and a map of the rooms seen around it.

import { byId, html, redraw, svg } from "./dom.js";
import { on, sendLine } from "./link.js";

// Each way's name, and its step east and south on the map.
const WAYS = {
  n: ["north", 0, -1], e: ["east", 1, 0], s: ["south", 0, 1], w: ["west", -1, 0],
  ne: ["northeast", 1, -1], nw: ["northwest", -1, -1],
  se: ["southeast", 1, 1], sw: ["southwest", -1, 1], u: ["up", 0, 0], d: ["down", 0, 0],
};
const [REACH_X, REACH_Y] = [4, 3];

/** @typedef {{num: number, name: string, exits: Object<string, number>, closed: string[]}} Room */

/** @type {Map<number, Room>} */
const seen = new Map();

/**
 * Nearest first, so that where the world does not lie flat, the nearer room keeps its place.
 * @type {(here: Room) => Array<{room: Room, x: number, y: number}>}
 */
function layOut(here) {
  const placed = [{ room: here, x: 0, y: 0 }];
  for (const from of placed) {
    for (const [way, number] of Object.entries(from.room.exits)) {
      const [room, x, y] = [seen.get(number), from.x + WAYS[way][1], from.y + WAYS[way][2]];
      const isFree = !placed.some((it) => it.room === room || (it.x === x && it.y === y));
      if (room && isFree && Math.abs(x) <= REACH_X && Math.abs(y) <= REACH_Y) {
        placed.push({ room, x, y });
      }
    }
  }
  return placed;
}

/** @type {(here: Room) => Element} */
function drawAtlas(here) {
  const placed = layOut(here);
  const paths = placed.flatMap(({ room, x, y }) => Object.keys(room.exits).map((way) =>
    svg("line", { x1: x, y1: y, x2: x + WAYS[way][1] * 0.55, y2: y + WAYS[way][2] * 0.55 })));
  const rooms = placed.map(({ room, x, y }) => svg("g", {},
    svg("title", {}, room.name),
    svg("rect", {
      class: room === here ? "here" : "", x: x - 0.28, y: y - 0.28, width: 0.56, height: 0.56,
      rx: 0.1,
    }),
    svg("text", { x, y }, `${room.exits.u ? "↑" : ""}${room.exits.d ? "↓" : ""}`)));
  const viewBox = [-REACH_X - 0.5, -REACH_Y - 0.5, 2 * REACH_X + 1, 2 * REACH_Y + 1].join(" ");
  return svg("svg", { viewBox, role: "img", "aria-label": "Rooms seen" }, ...paths, ...rooms);
}

/** @type {(room: Room, way: string) => Element} */
function exitButton(room, way) {
  const [name] = WAYS[way];
  const closed = room.closed.includes(way);
  const command = closed ? `open ${name}` : name;
  return html("button",
    { class: closed ? "closed" : "", "data-key": way, onclick: () => sendLine(command) }, command);
}

on("Room.Info", (room) => {
  seen.set(room.num, room);
  byId("room-title").textContent = room.name;
  redraw(byId("exits"), Object.keys(room.exits).map((way) => exitButton(room, way)));
  byId("atlas").replaceChildren(drawAtlas(room));
});
