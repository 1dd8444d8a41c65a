// Keeps the page in step with its game, and turns the player's gestures into actions.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Grid } from "./grid.js";
import { openMenu, showGame, showStatus, showWords, speak } from "./panel.js";
import { Picture } from "./picture.js";
import { setClocks, showPlates } from "./plates.js";
import { focusStep, showSteps } from "./steps.js";
import { WallHand } from "./walls.js";

/** @import { Message, State } from "./protocol.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, "horizontal" | "vertical" | undefined>} */
const WALL_KEYS = { h: "horizontal", v: "vertical" };

/** @type {Grid} */
let grid;
/** @type {Picture} */
let picture;
/** @type {State | undefined} */
let state;
/** @type {{act: {id: number, game: number, action: unknown}, shown?: string} | undefined} A move that is yet to be confirmed. */
let sent;
/** @type {string | undefined} */
let premove;
/** @type {string | null} */
let refusal = null;
/** @type {number | undefined} The checksum of the page's files, which an upgrade of the bot may change. */
let ownFiles;
let isOnline = false;
let latestId = 0;

const hand = new WallHand(onAim, play);
const connection = new Connection(location.hash.slice(1), receive, onLoss);
const typed = /** @type {HTMLInputElement} */ (byId("typed"));

const isOwnTurn = () => state !== undefined && state.seat !== null && state.turn === state.seat;
const mayPlaceWall = () => isOnline && !sent && Boolean(state?.legal_walls.length);

/** @param {Message} message */
function receive(message) {
  if ("layout" in message) {
    const [layout, files] = message.layout;
    if (files !== (ownFiles ??= files)) location.reload();
    hand.putDown();
    grid = hand.grid = new Grid(layout);
    picture = new Picture(grid);
    showWords(layout);
  } else if ("state" in message) {
    takeState(message.state[0]);
    setClocks(message.state[1]);
  } else if ("clocks" in message) {
    setClocks(message.clocks);
  } else if ("done" in message) {
    if (message.done.id === sent?.act.id) sent = undefined;
    refusal = message.done.refusal;
    if (refusal) speak([refusal]);
    show();
  }
}

/** @param {State} latest */
function takeState(latest) {
  const before = state;
  const hasMovedOn = before?.game !== latest.game || before.revision !== latest.revision;
  state = latest;
  if (hasMovedOn) {
    [sent, refusal] = [undefined, null];
    hand.putDown();
  }
  // The bot times a turn from when it hears that it has arrived.
  if (isOwnTurn()) connection.ping();
  // It names its revision, so it is played once however often it is sent.
  if (sent && !isOnline) connection.send({ act: sent.act });
  isOnline = true;
  byId("banner").textContent = "";
  byId("game").inert = false;
  showPlates(grid.layout, latest);
  showGame(latest, act);
  speak(hasMovedOn ? [...latest.events, ...latest.status] : latest.status);
  // After a takeback or in another game, it is not what the player meant.
  const stillHolds = before?.game === latest.game && before.moves.length <= latest.moves.length;
  const waiting = latest.steps.find(({ square }) => square === premove && stillHolds)?.square;
  premove = isOwnTurn() ? undefined : waiting;
  if (waiting && isOwnTurn()) play(waiting);
  show();
}

/**
 * @param {string} [reason]
 * @param {boolean} [isFinal]
 */
function onLoss(reason, isFinal = false) {
  isOnline = false;
  hand.putDown();
  byId("banner").textContent = reason ?? grid?.layout.words.offline ?? "…";
  byId("game").inert = isFinal;
  if (isFinal) setClocks({ left: [], running: null });
  show();
}

function show() {
  if (!state) return;
  const classes = { offline: !isOnline, playing: state.seat !== null, "own-turn": isOwnTurn(), aiming: hand.way !== undefined };
  for (const [name, holds] of Object.entries(classes)) document.body.classList.toggle(name, holds);
  byId("board").className = `seat-${state.seat}`;
  picture.show(state, sent?.shown);
  picture.showGhost(hand.aim, isAimLegal());
  showSteps(grid, isOnline && !sent ? state.steps : [], premove, chooseStep);
  for (const way of ["horizontal", "vertical"]) {
    Object.assign(byId(way), { disabled: !mayPlaceWall(), ariaPressed: `${hand.way === way}` });
  }
  Object.assign(byId("place"), { disabled: !isAimLegal() });
  Object.assign(byId("more"), { disabled: !isOnline });
  showStatus(hand.way ? [describeAim()] : statusLines(state));
}

/** @param {State} shown */
function statusLines({ status, prompts }) {
  const note = refusal ?? (premove && `${premove}: ${grid.layout.words.premove}`);
  if (!note) return status;
  // The first line is the question that any buttons answer, and so must stay with them.
  return prompts.length ? [status[0], note] : [note];
}

function isAimLegal() {
  return hand.aim !== undefined && Boolean(state?.legal_walls.includes(hand.aim));
}

function describeAim() {
  const { words } = grid.layout;
  if (hand.aim) return `${hand.aim}: ${isAimLegal() ? words.legal : words.illegal}`;
  return hand.isDragged ? words.drag : words.aim;
}

function onAim() {
  speak(hand.way ? [describeAim()] : (state?.status ?? []));
  refusal = null;
  show();
}

/** @param {unknown} action */
function act(action) {
  const request = { id: ++latestId, game: state?.game ?? 0, action };
  connection.send({ act: request });
  return request;
}

/**
 * One that is not among the legal moves is sent too, as the bot can say what is wrong with it.
 * @param {string} text
 */
function play(text) {
  if (!state || sent) return;
  const isLegal = isOwnTurn() && (state.legal_walls.includes(text) || state.steps.some(({ square }) => square === text));
  sent = { act: act({ move: { revision: state.revision, text } }), shown: isLegal ? text : undefined };
  refusal = null;
  show();
}

/**
 * @param {string} square
 * @param {boolean} isByKey
 */
function chooseStep(square, isByKey) {
  if (isByKey ? hand.way : hand.isBusy) return;
  if (isOwnTurn()) return play(square);
  premove = premove === square ? undefined : square;
  refusal = null;
  speak(premove ? [`${premove}: ${grid.layout.words.premove}`] : []);
  show();
}

/**
 * Says whether the key had a use.
 * @param {string} key
 */
function press(key) {
  const arrow = ARROWS[key];
  const way = WALL_KEYS[key.toLowerCase()];
  const pawn = state?.players[state.seat ?? -1]?.pawn;
  if (arrow && hand.way) hand.nudge(...arrow);
  else if (arrow && pawn) focusStep(grid, pawn, ...arrow);
  else if (way && mayPlaceWall()) {
    hand.pickUp(way);
    byId("board").focus();
  } else if (key === "Enter" && hand.aim && document.activeElement === byId("board")) hand.place();
  else if (key === "Escape") {
    premove = undefined;
    hand.putDown();
    show();
  } else return false;
  return true;
}

addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, dialog, ol");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isElsewhere && !isShortcut && press(event.key)) event.preventDefault();
});
// A new link differs only in its fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

byId("board").onclick = (event) => {
  if (premove && !(event.target instanceof HTMLButtonElement)) {
    premove = undefined;
    show();
  }
};
// A disabled wall takes no presses, so they come here.
byId("tray").onpointerdown = ({ target, currentTarget }) => {
  if (target !== currentTarget || !isOnline || mayPlaceWall()) return;
  hand.noteVainReach();
  refusal = grid.layout.words[isOwnTurn() ? "spent" : "wait"];
  show();
};
byId("more").onclick = () => {
  hand.putDown();
  if (state) openMenu(state.menu, grid.layout.words, act);
};
byId("typing").onsubmit = (event) => {
  event.preventDefault();
  if (!isOnline || !typed.value.trim()) return;
  play(typed.value.trim());
  typed.value = "";
};
