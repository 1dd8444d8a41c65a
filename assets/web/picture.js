// Draws the board, in the shapes and colours of the chat's pictures.

import { byId, shape } from "./dom.js";
import { GROOVE, TILE } from "./grid.js";

/** @import { Grid, Point, Slot } from "./grid.js" */
/** @import { State } from "./protocol.js" */

/** A circle, a diamond, a square and a triangle, so that colour is never the only sign. */
const PAWNS = [
  "M0-1A1 1 0 1 0 0 1A1 1 0 1 0 0-1Z",
  "M0-1.12L1.12 0 0 1.12-1.12 0Z",
  "M-.84-.84H.84V.84H-.84Z",
  "M0-1.02L1.08.84H-1.08Z",
];
const ARROW = "M0-.5L.46 0H.19V.46H-.19V0H-.46Z";
const CHEVRONS = "M-.16 .02L0-.14 .16.02M-.16 .18L0 .02 .16.18";
const CROWN = "M-.26 .14L-.3-.16-.13-.02 0-.22 .13-.02 .3-.16 .26.14Z";
const TICK = "M-.1 0L-.03 .08 .1-.08";
const CROSS = "M-.08-.08L.08 .08M.08-.08L-.08 .08";
const PAWN_RADIUS = 0.3;

/**
 * @param {number} seat
 * @param {...Element} marks
 */
export function pawnShape(seat, ...marks) {
  const side = shape("path", { class: "side", d: PAWNS[seat], transform: "translate(0 .12)" });
  const face = shape("path", { class: "face", d: PAWNS[seat], transform: "translate(0 -.06)" });
  return shape("g", { class: `pawn seat-${seat}` }, side, face, ...marks);
}

/** Degrees clockwise from up, for a way to the right and down. */
const bearing = (/** @type {number} */ x, /** @type {number} */ y) => (Math.atan2(x, -y) * 180) / Math.PI;
const at = (/** @type {Point} */ { x, y }) => `translate(${x} ${y})`;

/**
 * @param {Point} middle
 * @param {string} className
 */
function tile({ x, y }, className) {
  return shape("rect", { class: className, x: x - TILE / 2, y: y - TILE / 2, width: TILE, height: TILE, rx: 0.1 });
}

/**
 * @param {Slot} slot
 * @param {string} className
 */
function wall(slot, className) {
  const [width, height] = slot.way === "horizontal" ? [1 + TILE, GROOVE] : [GROOVE, 1 + TILE];
  const bar = (/** @type {string} */ part, /** @type {number} */ drop) =>
    shape("rect", { class: part, x: -width / 2, y: drop - height / 2, width, height, rx: 0.06 });
  return shape("g", { class: `wall ${className}`, transform: at(slot) }, bar("side", 0.03), bar("face", -0.01));
}

export class Picture {
  #grid;
  #marks = shape("g", {});
  #walls = shape("g", {});
  #ghost = shape("g", {});
  #pawns;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.#pawns = grid.layout.headings.map(([right, up], seat) => {
      const drop = seat === 3 ? 0.18 : -0.06;
      const arrow = shape("path", { class: "arrow", d: ARROW, transform: `translate(0 ${drop}) rotate(${bearing(right, -up)})` });
      const crown = shape("path", { class: "crown", d: CROWN, transform: "translate(0 -.42)" });
      return shape("g", { class: "mover" }, shape("g", { transform: `scale(${PAWN_RADIUS})` }, pawnShape(seat, arrow)), crown);
    });
    const picture = byId("picture");
    picture.setAttribute("viewBox", `${-grid.margin} ${-grid.margin} ${grid.extent} ${grid.extent}`);
    const ground = shape("g", {}, ...this.#tiles(), ...this.#finishLines(), ...this.#coordinates());
    picture.replaceChildren(ground, this.#marks, this.#walls, ...this.#pawns, this.#ghost);
  }

  /**
   * @param {State} state
   * @param {string} [sent] The reader's move, which is shown before it is confirmed.
   */
  show(state, sent) {
    const grid = this.#grid;
    const own = sent && state.seat !== null ? [{ seat: state.seat, played: sent, from: state.players[state.seat].pawn }] : undefined;
    const latest = own ?? state.last_moves;
    const walls = [...state.walls, ...(sent ? [sent] : [])].flatMap((name) => {
      const slot = grid.slot(name);
      const owner = latest.find(({ played }) => played === name);
      return slot ? [wall(slot, owner ? `latest seat-${owner.seat}` : "")] : [];
    });
    this.#walls.replaceChildren(...walls);
    const steps = latest.filter(({ played }) => !grid.slot(played));
    this.#marks.replaceChildren(...steps.flatMap(({ seat, played, from }) => this.#trail(seat, from ?? played, played)));
    state.players.forEach(({ pawn }, seat) => {
      const square = own && seat === state.seat && steps.length ? sent : pawn;
      const { x, y } = grid.square(square ?? grid.layout.squares[0]);
      const mover = this.#pawns[seat];
      mover.style.transform = `translate(${x}px, ${y}px)`;
      mover.style.display = square ? "" : "none";
      mover.classList.toggle("winner", seat === state.winner);
    });
  }

  /**
   * @param {string | undefined} name
   * @param {boolean} isLegal
   */
  showGhost(name, isLegal) {
    const slot = name ? this.#grid.slot(name) : undefined;
    if (!slot) return this.#ghost.replaceChildren();
    const ghost = wall(slot, `ghost ${isLegal ? "legal" : "illegal"}`);
    ghost.append(shape("circle", { class: "face", r: 0.2 }), shape("path", { d: isLegal ? TICK : CROSS }));
    this.#ghost.replaceChildren(ghost);
  }

  /**
   * @param {number} seat
   * @param {string} from
   * @param {string} to
   */
  #trail(seat, from, to) {
    const [tail, head] = [from, to].map((name) => this.#grid.square(name));
    const transform = `${at(tail)} rotate(${bearing(head.x - tail.x, head.y - tail.y)})`;
    return [tile(head, `trail seat-${seat}`), shape("path", { class: `chevrons seat-${seat}`, d: CHEVRONS, transform })];
  }

  #tiles() {
    const { layout } = this.#grid;
    return layout.squares.map((name) => {
      const middle = this.#grid.square(name);
      const isAtEdge = (/** @type {[number, number]} */ [right, up]) =>
        !this.#grid.contains({ x: middle.x + right, y: middle.y - up });
      const seat = layout.headings.findIndex(isAtEdge);
      return tile(middle, seat < 0 ? "tile" : `goal seat-${seat}`);
    });
  }

  /** Each is a chequered band in its player's colour. */
  #finishLines() {
    const { layout, size } = this.#grid;
    const check = size * 0.011;
    const reach = (size - GROOVE) / 2;
    return layout.headings.flatMap(([right, up], seat) =>
      [0, 1].map((row) =>
        shape("path", {
          class: `finish seat-${seat}`,
          d: `M${row * check - reach} ${-size / 2 - row * check - 0.01}H${reach}`,
          transform: `translate(${size / 2} ${size / 2}) rotate(${bearing(right, -up)})`,
          "stroke-width": check,
          "stroke-dasharray": check,
        }),
      ),
    );
  }

  #coordinates() {
    const { layout, size, margin } = this.#grid;
    const isUpright = layout.squares[0][0] !== layout.squares[1][0];
    const label = (/** @type {string} */ name, /** @type {boolean} */ isFile, /** @type {Point} */ place) =>
      shape("text", { ...place, "font-size": size * 0.036 }, isFile ? name[0] : name.slice(1));
    const outside = layout.headings.length > 2 ? 0.66 * margin : 0.42 * margin;
    return Array.from({ length: size }).flatMap((_, line) => [
      label(layout.squares[line], isUpright, { x: line + 0.5, y: size + 0.041 * size }),
      label(layout.squares[line * size], !isUpright, { x: -outside, y: line + 0.5 }),
    ]);
  }
}
