// Chooses a wall: by one drag from the tray, by taps, or by the keyboard.

import { byId } from "./dom.js";

/** @import { Grid, Way } from "./grid.js" */

/** In pixels. A press that moves less is a tap. */
const DRAG_FROM = 6;
/** In squares, so that a finger does not hide the wall that it drags. */
const ABOVE_A_FINGER = 1;
/** For so long after a wall is put down, a tap is taken for a slip, and moves no pawn. */
const SETTLING = 400;
/** And for so long after a press on a wall that cannot be picked up, it is taken for that wall's place. */
const AFTER_A_VAIN_REACH = 2000;

export class WallHand {
  /** @type {Way | undefined} The wall that has been picked up. */
  way;
  /** @type {string | undefined} Where it would go. */
  aim;
  /** @type {Grid | undefined} */
  grid;
  isDragged = false;
  #busyUntil = 0;
  #onChange;
  #onPlace;

  /**
   * @param {() => void} onChange
   * @param {(wall: string) => void} onPlace
   */
  constructor(onChange, onPlace) {
    this.#onChange = onChange;
    this.#onPlace = onPlace;
    this.#listenToPiece("horizontal");
    this.#listenToPiece("vertical");
    const board = byId("board");
    board.onpointerdown = board.onpointermove = (event) => {
      if (this.way && event.isPrimary && event.buttons) this.#aimAt(this.way, event, 0);
    };
    byId("place").onclick = () => this.place();
  }

  /** Whether a tap on the board is, or may have been, meant for a wall. */
  get isBusy() {
    return this.way !== undefined || performance.now() < this.#busyUntil;
  }

  noteVainReach() {
    this.#busyUntil = performance.now() + AFTER_A_VAIN_REACH;
  }

  /**
   * With its ghost where the last was, or else in the middle.
   * @param {Way} way
   */
  pickUp(way) {
    const middle = (this.grid?.size ?? 0) / 2;
    const place = (this.aim && this.grid?.slot(this.aim)) || { x: middle, y: middle };
    this.#set(way, this.grid?.wallNear(way, place));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  nudge(right, down) {
    const slot = this.aim && this.grid?.slot(this.aim);
    if (slot) this.#set(slot.way, this.grid?.wallNear(slot.way, { x: slot.x + right, y: slot.y + down }));
    else if (this.way) this.pickUp(this.way);
  }

  place() {
    const wall = this.aim;
    this.putDown();
    if (wall) this.#onPlace(wall);
  }

  putDown() {
    if (!this.way) return;
    this.#busyUntil = performance.now() + SETTLING;
    this.isDragged = false;
    this.#set(undefined, undefined);
  }

  /** @param {Way} way */
  #listenToPiece(way) {
    const piece = /** @type {HTMLButtonElement} */ (byId(way));
    /** @type {PointerEvent | undefined} */
    let press;
    let isDragged = false;
    piece.onpointerdown = (event) => {
      if (piece.disabled || !event.isPrimary || event.button !== 0) return;
      [press, isDragged] = [event, false];
      piece.setPointerCapture(event.pointerId);
    };
    piece.onpointermove = (event) => {
      if (press?.pointerId !== event.pointerId) return;
      // Escape or a change of turn has put it down.
      if (isDragged && !this.way) return;
      isDragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= DRAG_FROM;
      this.isDragged = isDragged;
      if (isDragged) this.#aimAt(way, event, event.pointerType === "touch" ? ABOVE_A_FINGER : 0);
    };
    piece.onpointerup = piece.onpointercancel = (event) => {
      if (press?.pointerId !== event.pointerId) return;
      press = undefined;
      if (event.type === "pointercancel") this.putDown();
      else if (isDragged) this.place();
      // A browser may send no click for a tap that follows a drag.
      else if (this.way === way) this.putDown();
      else if (this.aim) this.pickUp(way);
      else this.#set(way, undefined);
    };
    piece.onclick = ({ detail }) => {
      const isByKey = detail === 0;
      if (!isByKey) return;
      this.pickUp(way);
      byId("board").focus();
    };
  }

  /**
   * Off the board there is no aim, so that letting go there plays nothing.
   * @param {Way} way
   * @param {PointerEvent} pointer
   * @param {number} lift
   */
  #aimAt(way, pointer, lift) {
    if (!this.grid) return;
    const { x, y } = this.grid.pointOf(byId("board"), pointer);
    const point = { x, y: y - lift };
    this.#set(way, this.grid.contains(point) || this.grid.contains({ x, y }) ? this.grid.wallNear(way, point) : undefined);
  }

  /**
   * @param {Way | undefined} way
   * @param {string | undefined} aim
   */
  #set(way, aim) {
    if (way === this.way && aim === this.aim) return;
    [this.way, this.aim] = [way, aim];
    this.#onChange();
  }
}
