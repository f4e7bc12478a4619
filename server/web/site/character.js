// Who the player is, and their gauges.

import { byId, gauge } from "./dom.js";
import { on } from "./link.js";

const LOW_HEALTH = 0.3;

on("Char.Vitals", ({ hp, maxhp, fatigue, maxfatigue, xp, maxxp }) => {
  byId("gauges").replaceChildren(
    gauge("Health", hp, maxhp, hp < LOW_HEALTH * maxhp ? "low" : ""),
    gauge("Fatigue", fatigue, maxfatigue, "fatigue"),
    gauge("Exp", xp, maxxp, "exp"));
});

on("Char.Status", (status) => {
  byId("who").textContent = [
    `${status.name}, level ${status.level} ${status.class}`, `${status.gold} gold`,
    ...status.effects,
  ].join(" · ");
  byId("panels").hidden = byId("open-replays").hidden = false;
});
