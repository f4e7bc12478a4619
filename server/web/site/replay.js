// The replay viewer: a list of recorded fights, and one of them on a timeline.

import { drawBoard } from "./board.js";
import { byId, gauge, html } from "./dom.js";
import { on, sendGmcp } from "./link.js";

const [SHORTEST_STEP_MS, LONGEST_STEP_MS] = [500, 1500];
const LINES_SHOWN = 200;

const timeline = byId("timeline");
let recording = null;
let stops = []; // for each place on the timeline, how many events have happened by then
let timer = 0;

/** @type {(events: Object[]) => {health: Map<number, number[]>, map: ?Object, board: ?Object}} */
function stateAfter(events) {
  const state = { health: new Map(), map: null, board: null };
  for (const { health, map, board } of events) {
    for (const [fighter, ...figures] of health) state.health.set(fighter, figures);
    state.map = map || state.map;
    if (board && board.tokens.length > 1) state.board = board; // not the field as it empties
  }
  return state;
}

/** @type {() => void} */
function draw() {
  const events = recording.events.slice(0, stops[timeline.value]);
  const { health, map, board } = stateAfter(events);
  byId("replay-board").hidden = !board;
  if (board) byId("replay-board").replaceChildren(drawBoard(map, board, null));
  byId("replay-health").replaceChildren(...[...health].map(([fighter, [hp, maxhp]]) => {
    const { name, player } = recording.fighters[fighter];
    return html("li", {}, gauge(name, hp, maxhp, player ? "" : "foe"));
  }));
  const text = byId("replay-text");
  text.replaceChildren(...events.filter((event) => event.text).slice(-LINES_SHOWN)
    .map((event) => html("li", {}, event.text)));
  text.scrollTop = text.scrollHeight;
  const round = events.length ? events[events.length - 1].round : 0;
  byId("replay-round").value = `Round ${round} of ${recording.rounds}`;
}

/** @type {() => void} */
function pause() {
  clearTimeout(timer);
  timer = 0;
  byId("replay-play").textContent = "Play";
}

/** @type {() => void} */
function play() {
  const [now, next] = stops.slice(Number(timeline.value)).map((stop) => recording.events[stop - 1]);
  if (!next) {
    pause();
    return;
  }
  const wait = Math.min(Math.max(next.time_ms - now.time_ms, SHORTEST_STEP_MS), LONGEST_STEP_MS);
  byId("replay-play").textContent = "Pause";
  timer = setTimeout(() => {
    timeline.stepUp();
    draw();
    play();
  }, wait / byId("replay-speed").value);
}

/** @type {() => void} */
function load() {
  pause();
  sendGmcp("Fray.Replay.Get", { id: Number(byId("replay-choice").value) });
}

/** @type {(notice: string) => void} */
function showNothing(notice) {
  timeline.disabled = byId("replay-play").disabled = byId("replay-board").hidden = true;
  byId("replay-health").replaceChildren();
  byId("replay-text").replaceChildren(html("li", {}, notice));
}

on("Fray.Replay.List", (fights) => {
  byId("replay-choice").replaceChildren(...fights.map(({ id, combatants, place }) =>
    html("option", { value: id }, `${id}. ${combatants.join(", ")} in ${place}`)));
  if (fights.length) load();
  else showNothing("No fight has been recorded yet.");
});

on("Fray.Replay.Data", (body) => {
  pause(); // another answer may have begun to play since this one was asked for
  if (!byId("replays").open) return;
  recording = body;
  if (!recording) {
    showNothing("That recording is no longer kept.");
    return;
  }
  stops = recording.events.flatMap((event, index) => event.text ? index + 1 : []);
  timeline.disabled = byId("replay-play").disabled = false;
  timeline.max = stops.length - 1;
  timeline.value = 0;
  draw();
  play();
});

byId("open-replays").addEventListener("click", () => {
  showNothing("Looking for fights…");
  byId("replays").showModal();
  sendGmcp("Fray.Replay.List", {});
});
byId("replays").addEventListener("close", () => {
  pause();
  byId("line").focus();
});
byId("replay-choice").addEventListener("change", load);
timeline.addEventListener("input", () => {
  pause();
  draw();
});
byId("replay-play").addEventListener("click", () => {
  if (timer) {
    pause();
    return;
  }
  if (timeline.value === timeline.max) timeline.value = 0;
  draw();
  play();
});
