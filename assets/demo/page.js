// Shows one member's view of the room, and sends the bot what they do.

import { article } from "/article.js";
import { choose, chosen, language } from "/chosen.js";
import { Composer } from "/composer.js";
import { byId, element } from "/dom.js";
import { drawHeader } from "/header.js";
import { markdown } from "/markdown.js";
import { follow, letGo, scrollToEnd } from "/scroll.js";
import { languageOptions, say, translatePage } from "/words.js";

const STARTERS = ["challenge", "computer", "learn", "puzzle", "help"];

const articles = new Map();
const composer = new Composer(ask);
let room = { version: 0, members: [], channels: [], messages: [] };
let watching = new AbortController();
/** @type {string | undefined} The message that the member last used, or else was last sent in private. */
let attended;

const view = {
  member: (id) => room.members.find((it) => it.id === id)?.name,
  channel: (id) => room.channels.find((it) => it.id === id)?.name,
  textChannels: () => room.channels.filter((it) => !it.parent && !it.owner),
  open: (channel) => (choose({ channel }), draw(), scrollToEnd()),
  become: (member) => (choose({ member }), start()),
  use: (message, id, values) => ((attended = message), ask({ control: { id, message, values } })),
  analyse: (text) => ask({ analyse: { text } }),
  dismiss: (id) => post(`/api/dismiss/${id}`),
  get language() {
    return language();
  },
};

/** Gives the answer, or else says on the page why there is none. */
async function post(path, content) {
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(content) });
    if (response.ok) return JSON.parse((await response.text()) || "{}");
    byId("problem").textContent = say("refused");
  } catch {
    byId("problem").textContent = say("stopped");
  }
}

async function ask(input) {
  if (!input.control && !input.form && !input.say && room.without_commands === chosen.channel) {
    byId("problem").textContent = say("not-installed");
    return;
  }
  if (input.command || input.say || input.analyse) ((attended = undefined), scrollToEnd());
  const prompt = await post("/api/ask", { member: chosen.member, language: language(), channel: chosen.channel, input });
  if (prompt?.form) showForm(prompt.form, input.control?.message);
  return prompt;
}

/**
 * @param {{ id: string, title: string, label: string, placeholder: string, is_one_line: boolean }} form
 * @param {string} [message] The one whose button opened it.
 */
function showForm({ id, title, label, placeholder, is_one_line }, message) {
  const dialog = byId("dialog");
  const text = element(is_one_line ? "input" : "textarea", { placeholder, rows: 7, maxLength: 4000, required: true });
  const buttons = [
    element("button", { className: "primary" }, say("send")),
    element("button", { type: "button", onclick: () => dialog.close() }, say("cancel")),
  ];
  const properties = { method: "dialog", onsubmit: () => ask({ form: { id, text: text.value, message } }) };
  const parts = [element("h3", {}, title), element("label", {}, label, text), element("div", { className: "row" }, buttons)];
  dialog.replaceChildren(element("form", properties, parts));
  dialog.showModal();
}

function draw(afresh = false) {
  if (!room.channels.some((it) => it.id === chosen.channel)) choose({ channel: room.channels[0].id });
  drawHeader(room, view);

  // Articles that have not changed stay as they are, and keep their pictures and focus.
  const shown = new Map(room.messages.filter((it) => it.channel === chosen.channel).map((it) => [it.id, it]));
  for (const [id, { node }] of articles) {
    if (!shown.has(id)) (node.remove(), articles.delete(id));
  }
  let previous, wanted, hasNews;
  for (const [id, message] of shown) {
    const old = articles.get(id);
    const node = !afresh && old?.edits === message.edits ? old.node : article(message, view);
    if (!old) previous ? previous.after(node) : byId("messages").prepend(node);
    else if (node !== old.node) replace(old.node, node);
    articles.set(id, { node, edits: message.edits });
    previous = node;

    if (afresh || node === old?.node) continue;
    if (!old && message.private) attended = id;
    // An edit to any other must not pull away the buttons that the member is about to use.
    if (message.private && id === attended) wanted = node;
    hasNews ||= !old;
  }
  if (wanted) follow(wanted);
  else if (hasNews) letGo();
}

/** A picture keeps showing until its successor has loaded, so the page does not jump. */
function replace(old, node) {
  const [before, after] = [old.querySelector("img"), node.querySelector("img")];
  if (before && after) after.replaceWith(Object.assign(before, { src: after.src, alt: after.alt }));
  old.replaceWith(node);
}

/** Shows the page as the chosen member, in their language. */
function start() {
  translatePage();
  byId("language").value = language();
  byId("introduction").replaceChildren(...markdown(say("welcome"), view));
  composer.translate();
  watching.abort();
  watching = new AbortController();
  watch(watching.signal);
}

async function watch(signal) {
  for (let seen = 0, isFirst = true; !signal.aborted; ) {
    try {
      room = await (await fetch(`/api/view?member=${chosen.member}&seen=${seen}`, { signal })).json();
    } catch {
      if (signal.aborted) return;
      seen = 0;
      byId("problem").textContent = say("stopped");
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (!view.member(chosen.member)) return view.become(room.members[0].id);
    if (!seen) byId("problem").textContent = "";
    draw(!seen);
    if (isFirst) scrollToEnd();
    [seen, isFirst, composer.members] = [room.version, false, room.members];
  }
}

byId("language").append(...languageOptions());
byId("language").onchange = ({ target }) => (choose({ languages: { ...chosen.languages, [chosen.member]: target.value } }), start());
byId("starters").append(...STARTERS.map((name) => element("button", { onclick: () => composer.type(`/${name} `) }, `/${name}`)));
start();
