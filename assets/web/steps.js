// The squares that the pawn can go to. Each is a real button, for a finger, a key or a screen reader.

import { byId, element } from "./dom.js";
import { TILE } from "./grid.js";

/** @import { Grid } from "./grid.js" */
/** @import { State } from "./protocol.js" */

let shown = "";

/**
 * @param {Grid} grid
 * @param {State["steps"]} steps
 * @param {string | undefined} premove
 * @param {(square: string, isByKey: boolean) => void} onChoice
 */
export function showSteps(grid, steps, premove, onChoice) {
  const list = byId("steps");
  const wanted = JSON.stringify([grid.layout.squares[0], grid.size, steps]);
  // Those that stay the same keep the focus, and a tap that has begun.
  if (wanted !== shown) {
    shown = wanted;
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...steps.map(({ square, label }) => {
      const button = element("button", { type: "button", className: "step", value: square, ariaLabel: label });
      const { x, y } = grid.square(square);
      const [left, top] = [x, y].map((middle) => grid.percent(middle - TILE / 2 + grid.margin));
      // It leaves out the grooves, as a tap there is meant for a wall.
      Object.assign(button.style, { left, top, width: grid.percent(TILE), height: grid.percent(TILE) });
      // A phone hands a near miss to the nearest button, and only the press says where it really was.
      let isNearMiss = false;
      button.onpointerdown = ({ clientX, clientY }) => {
        isNearMiss = document.elementFromPoint(clientX, clientY) !== button;
      };
      button.onclick = ({ detail }) => {
        const isByKey = detail === 0;
        if (isByKey || !isNearMiss) onChoice(square, isByKey);
      };
      return button;
    }));
    if (hadFocus) byId("board").focus();
  }
  for (const button of buttons()) button.classList.toggle("premove", button.value === premove);
}

/**
 * Puts the focus on the step that goes most nearly that way. Pressed again, it goes on to the next.
 * @param {Grid} grid
 * @param {string} pawn
 * @param {number} right
 * @param {number} down
 */
export function focusStep(grid, pawn, right, down) {
  const from = grid.square(pawn);
  const nearness = (/** @type {HTMLButtonElement} */ button) => {
    const { x, y } = grid.square(button.value);
    return ((x - from.x) * right + (y - from.y) * down) / Math.hypot(x - from.x, y - from.y);
  };
  const thatWay = buttons().filter((button) => nearness(button) > 0).sort((a, b) => nearness(b) - nearness(a));
  const focused = thatWay.findIndex((button) => button === document.activeElement);
  thatWay.at((focused + 1) % thatWay.length)?.focus();
}

function buttons() {
  return [...byId("steps").querySelectorAll("button")];
}
