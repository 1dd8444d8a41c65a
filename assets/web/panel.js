// The words beside the board: what has happened, what waits for an answer, the moves and the menu.

import { byId, element } from "./dom.js";

/** @import { Choice, Layout, State } from "./protocol.js" */
/** @typedef {(action: unknown) => void} Act */

/** A button that has just appeared under a finger ignores it for this long. */
const TOO_SOON = 400;

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
let shownPrompts = "";

menu.addEventListener("click", (event) => event.target === menu && menu.close());

/** @param {Layout} layout */
export function showWords({ language, words, colours }) {
  const root = document.documentElement;
  root.lang = language;
  for (const [name, colour] of colours) root.style.setProperty(`--${name}`, colour);
  for (const id of ["more", "place", "play", "keys"]) byId(id).textContent = words[id];
  for (const id of ["board", "horizontal", "vertical", "moves"]) byId(id).ariaLabel = words[id];
  Object.assign(byId("typed"), { ariaLabel: words.type, placeholder: words.type });
  byId("game").hidden = false;
}

/** @param {string[]} lines */
export function showStatus(lines) {
  byId("status").replaceChildren(...lines.map((line) => element("p", {}, line)));
}

/**
 * For a screen reader.
 * @param {string[]} sentences
 */
export function speak(sentences) {
  byId("spoken").textContent = sentences.join(" ").replace(/\p{Extended_Pictographic}\uFE0F? ?/gu, "");
}

/**
 * @param {State} state
 * @param {Act} act
 */
export function showGame(state, act) {
  document.title = `${state.seat !== null && state.turn === state.seat ? "● " : ""}Quoridor · ${state.title}`;
  byId("title").textContent = state.title;
  byId("description").textContent = state.description;
  showMoves(state);
  const wanted = JSON.stringify(state.prompts);
  if (wanted !== shownPrompts) {
    shownPrompts = wanted;
    const prompts = byId("prompts");
    const hadFocus = prompts.contains(document.activeElement);
    prompts.replaceChildren(...state.prompts.map(({ label, action }, index) => button(label, () => act(action), index ? "" : "primary")));
    if (hadFocus) byId("board").focus();
  }
  if (!state.menu.length) menu.close();
}

/**
 * @param {Choice[]} choices
 * @param {Layout["words"]} words
 * @param {Act} act
 */
export function openMenu(choices, words, act) {
  const close = (/** @type {string} */ label) => element("button", { autofocus: true, onclick: () => menu.close() }, label);
  const play = (/** @type {unknown} */ action) => {
    menu.close();
    act(action);
  };
  const choose = (/** @type {Choice} */ { label, action, question }) => {
    if (!question) return play(action);
    const cancel = close(words.cancel);
    menu.replaceChildren(element("p", { role: "alert" }, question), button(label, () => play(action), "danger"), cancel);
    cancel.focus();
  };
  menu.replaceChildren(...choices.map((choice) => button(choice.label, () => choose(choice), "")), close(words.close));
  menu.showModal();
}

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {string} className
 */
function button(label, onPress, className) {
  const readyAt = performance.now() + TOO_SOON;
  const onclick = (/** @type {MouseEvent} */ event) => (event.detail === 0 || performance.now() >= readyAt) && onPress();
  return element("button", { type: "button", className, onclick }, label);
}

/** @param {State} state */
function showMoves({ moves, players }) {
  const rounds = [];
  for (let first = 0; first < moves.length; first += players.length) {
    rounds.push(element("li", {}, ...moves.slice(first, first + players.length).map((move) => element("span", {}, `${move} `))));
  }
  const list = byId("moves");
  list.replaceChildren(...rounds);
  list.scrollTo(list.scrollWidth, list.scrollHeight);
}
