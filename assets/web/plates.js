// The players' name plates, and their ticking clocks.

import { byId, element, shape } from "./dom.js";
import { pawnShape } from "./picture.js";

/** @import { Clocks, Layout, State } from "./protocol.js" */

const TICK_EVERY = 100;
const SHORT_OF_TIME = 30_000;
const HOUR = 3600;

/** @type {HTMLElement[]} */
let faces = [];
/** @type {Clocks} */
let clocks = { left: [], running: null };
/** By the calendar, which unlike a page's own timer goes on through a sleep. */
let setAt = 0;

/**
 * @param {Layout} layout
 * @param {State} state
 */
export function showPlates({ words, viewpoint }, state) {
  faces = state.players.map(() => element("span", { className: "clock", role: "timer" }));
  const plates = state.players.map(({ name, rating, pawn, walls }, seat) => {
    const isLit = seat === (state.turn ?? state.winner);
    const hand = element("span", { className: "hand", role: "img", ariaLabel: `${words.walls}: ${walls}` }, element("i", {}), `${walls}`);
    return element(
      "li",
      { className: `plate seat-${seat} ${isLit ? "lit" : ""} ${pawn ? "" : "out"}`, ariaCurrent: `${seat === state.turn}` },
      shape("svg", { viewBox: "-1.3 -1.3 2.6 2.6", "aria-hidden": "true" }, pawnShape(seat)),
      element("span", { className: "name" }, element("bdi", {}, name), element("small", {}, rating ?? "")),
      hand,
      faces[seat],
    );
  });
  byId("own").replaceChildren(plates[viewpoint]);
  byId("rivals").replaceChildren(...plates.slice(viewpoint + 1), ...plates.slice(0, viewpoint));
}

/** @param {Clocks} latest */
export function setClocks(latest) {
  clocks = latest;
  setAt = Date.now();
  tick();
}

function tick() {
  faces.forEach((face, seat) => {
    const had = clocks.left[seat] ?? null;
    const isRunning = seat === clocks.running;
    const left = had === null ? null : Math.max(0, had - (isRunning ? Date.now() - setAt : 0));
    const text = left === null ? "" : written(Math.ceil(left / 1000));
    if (face.textContent !== text) face.textContent = text;
    face.classList.toggle("running", isRunning);
    face.classList.toggle("short", left !== null && left < SHORT_OF_TIME);
  });
}

/** @param {number} seconds */
function written(seconds) {
  const pad = (/** @type {number} */ number) => `${Math.floor(number % 60)}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${seconds < HOUR ? minutes : `${Math.floor(seconds / HOUR)}:${pad(minutes)}`}:${pad(seconds)}`;
}

setInterval(tick, TICK_EVERY);
