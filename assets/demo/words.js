// The page's own words, in the chosen language.

import catalog from "/catalog.js";
import { language } from "/chosen.js";

export const say = (key, values = {}) => catalog[language()].words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const languageOptions = () => Object.entries(catalog).map(([code, { name }]) => new Option(name, code));

export const commands = () => catalog[language()].commands;

/** Words the parts of index.html that name a key. */
export function translatePage() {
  document.documentElement.lang = language();
  for (const [name, property] of [["text", "textContent"], ["label", "ariaLabel"], ["hint", "placeholder"]]) {
    for (const node of document.querySelectorAll(`[data-${name}]`)) node[property] = say(node.dataset[name]);
  }
}
