// Draws a battle map. A hex's corners are one unit from its centre.

import { svg } from "./dom.js";

const HEIGHT = Math.sqrt(3);
const ALL_SIDES = 63;
const BEST_SCORE = 9;

// Of a larger map, only this much is drawn, around whoever matters most.
const [MOST_COLUMNS, MOST_ROWS] = [25, 15];

// Side N of a hex, clockwise from north, runs from corner N to corner N + 1.
const CORNERS = [-120, -60, 0, 60, 120, 180, 240]
  .map((degrees) => [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)]);

/**
 * @typedef {{columns: number, rows: number, walls: number[][], costs: number[][]}} BattleMap
 * @typedef {{column: number, row: number}} Hex
 */

/** @type {(name: string) => Hex} */
function parseHex(name) {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(name);
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: digits - 1 };
}

const centre = ({ column, row }) => ({ x: column * 1.5, y: (row + column % 2 / 2) * HEIGHT });

/** @type {(hex: Hex, from?: number, to?: number) => string} */
function corners(hex, from = 0, to = 6) {
  const { x, y } = centre(hex);
  return CORNERS.slice(from, to).map(([dx, dy]) => `${x + dx},${y + dy}`).join(" ");
}

/** @type {(map: BattleMap, hex: Hex) => Element} */
function drawGround(map, hex) {
  const kind = map.walls[hex.row][hex.column] === ALL_SIDES ? "solid"
    : map.costs[hex.row][hex.column] > 1 ? "rough" : "";
  return svg("polygon", { class: `hex ${kind}`, points: corners(hex) });
}

/** @type {(map: BattleMap, hex: Hex) => string} */
function traceWalls(map, hex) {
  return [0, 1, 2, 3, 4, 5].filter((side) => map.walls[hex.row][hex.column] >> side & 1)
    .map((side) => `M${corners(hex, side, side + 2)}`).join("");
}

/**
 * The attributes that make a shape a button for `command`, if anyone is listening.
 * @type {(send: ?Function, command: string, label: string) => Object}
 */
function pressable(send, command, label) {
  if (!send) return {};
  return {
    role: "button", tabindex: 0, "aria-label": label, "data-key": command,
    onclick: () => send(command),
    onkeydown: (event) => (event.key === "Enter" || event.key === " ") && send(command),
  };
}

/** @type {(move: {hex: string, cost: number, score: number}, send: ?Function) => Element} */
function drawMove({ hex, cost, score }, send) {
  const label = `Move to ${hex}: costs ${cost}, scores ${score}`;
  return svg("g", {},
    svg("polygon", {
      class: "move", points: corners(parseHex(hex)),
      "fill-opacity": 0.08 + 0.5 * score / BEST_SCORE,
      ...pressable(cost && send, `move ${hex}`, label),
    }, svg("title", {}, label)),
    svg("text", { class: "hex-name", ...centre(parseHex(hex)) }, hex));
}

/** @type {(token: Object, send: ?Function) => Element} */
function drawToken(token, send) {
  const { x, y } = centre(parseHex(token.hex));
  const label = `${token.name}, ${token.hp}/${token.maxhp}, at ${token.hex}`;
  return svg("g", {
    class: `token ${token.team} ${token.turn ? "turn" : ""}`,
    ...pressable(send, `kill ${token.number}`, `Attack ${label}`),
  },
  svg("title", {}, label),
  svg("circle", { cx: x, cy: y, r: 0.64 }),
  svg("text", { x, y }, token.you ? "@" : String(token.number)));
}

/**
 * Where `most` places around `middle` begin and end, among `count`.
 * @type {(middle: number, count: number, most: number) => number[]}
 */
function span(middle, count, most) {
  const first = Math.max(0, Math.min(middle - (most >> 1), count - most));
  return [first, Math.min(first + most, count)];
}

/** @type {(map: BattleMap, state: Object, send: ?(command: string) => void) => Element} */
export function drawBoard(map, { tokens, moves = [] }, send) {
  const me = tokens.find((token) => token.you);
  const middle = parseHex((me || tokens.find((token) => token.turn) || { hex: "A1" }).hex);
  const [left, right] = span(middle.column, map.columns, MOST_COLUMNS);
  const [top, bottom] = span(middle.row, map.rows, MOST_ROWS);
  const hexes = [];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) hexes.push({ column, row });
  }
  const box = [left * 1.5 - 1.2, (top - 0.6) * HEIGHT,
    (right - left) * 1.5 + 0.9, (bottom - top + 0.7) * HEIGHT];
  return svg("svg", { viewBox: box.join(" "), role: "group", "aria-label": "Battle map" },
    ...hexes.map((hex) => drawGround(map, hex)),
    ...moves.map((move) => drawMove(move, send)),
    svg("path", { class: "wall", d: hexes.map((hex) => traceWalls(map, hex)).join("") }),
    ...tokens.map((token) => drawToken(token, me && token.team !== me.team && send)));
}
