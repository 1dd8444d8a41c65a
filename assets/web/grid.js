// Where squares and walls lie in the picture, in units of the way from one square to the next.

/** @import { Layout } from "./protocol.js" */

/** @typedef {"horizontal" | "vertical"} Way */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {way: Way}} Slot A wall's place, by the crossing in its middle. */

export const GROOVE = 0.19;
export const TILE = 1 - GROOVE;

export class Grid {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.size = Math.sqrt(layout.squares.length);
    /** Room around the squares, for the finish lines and the coordinates. */
    this.margin = this.size * (layout.headings.length > 2 ? 0.066 : 0.054);
    this.extent = this.size + 2 * this.margin;
  }

  /**
   * A square's middle.
   * @param {string} name
   * @returns {Point}
   */
  square(name) {
    const index = this.layout.squares.indexOf(name);
    return { x: (index % this.size) + 0.5, y: Math.floor(index / this.size) + 0.5 };
  }

  /**
   * @param {string} name
   * @returns {Slot | undefined}
   */
  slot(name) {
    const way = this.layout.horizontal.includes(name) ? "horizontal" : "vertical";
    const index = this.layout[way].indexOf(name);
    const across = this.size - 1;
    return index < 0 ? undefined : { way, x: (index % across) + 1, y: Math.floor(index / across) + 1 };
  }

  /**
   * The name of the wall that is nearest to a point.
   * @param {Way} way
   * @param {Point} point
   */
  wallNear(way, { x, y }) {
    const snap = (/** @type {number} */ value) => Math.min(Math.max(Math.round(value), 1), this.size - 1) - 1;
    return this.layout[way][snap(y) * (this.size - 1) + snap(x)];
  }

  /**
   * @param {Element} board
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointOf(board, { clientX, clientY }) {
    const { left, top, width } = board.getBoundingClientRect();
    const scale = this.extent / width;
    return { x: (clientX - left) * scale - this.margin, y: (clientY - top) * scale - this.margin };
  }

  /** @param {Point} point */
  contains({ x, y }) {
    return Math.min(x, y) >= 0 && Math.max(x, y) <= this.size;
  }

  /**
   * A length as a share of the picture's side.
   * @param {number} length
   */
  percent(length) {
    return `${(100 * length) / this.extent}%`;
  }
}
