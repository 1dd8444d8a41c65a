// The member, channel and languages last chosen. Each tab keeps its own, and a new one takes the latest.

import catalog from "/catalog.js";

const KEY = "quoridor-demo";

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

const { member, channel, languages } = recall();
export const chosen = { member: /^\d{1,9}$/.test(member) ? `${member}` : "1", channel, languages: { ...languages } };

export function language() {
  const primary = (/** @type {string} */ code) => code.split("-")[0];
  const related = Object.keys(catalog).find((code) => primary(code) === primary(navigator.language));
  const wanted = [chosen.languages[chosen.member], navigator.language, related];
  return wanted.find((code) => Object.hasOwn(catalog, code)) ?? "en";
}

export function choose(changes) {
  Object.assign(chosen, changes);
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // A browser may forbid storage, and the choice then lasts until a reload.
  }
}
