// Shows one member's view of the room, and sends the bot what they do.

import { Composer } from "/composer.js";
import { byId, element } from "/dom.js";
import { markdown } from "/markdown.js";

const STARTERS = ["challenge", "computer", "puzzle", "rules", "help"];

const languages = new Map();
const articles = new Map();
const composer = new Composer(ask);
let [member, channel] = ["1", undefined];
let room = { version: 0, members: [], channels: [], messages: [] };
let watching = new AbortController();

const view = {
  member: (id) => room.members.find((it) => it.id === id)?.name,
  channel: (id) => room.channels.find((it) => it.id === id)?.name,
  open: (id) => ((channel = id), draw(), (byId("scroller").scrollTop = 0)),
  get language() {
    return languages.get(member) ?? "en";
  },
};

async function ask(input) {
  const body = JSON.stringify({ member, language: view.language, channel, input });
  const response = await fetch("/api/ask", { method: "POST", headers: { "content-type": "application/json" }, body });
  if (!response.ok) throw new Error(await response.text());
  const prompt = await response.json();
  if (prompt.form) showForm(prompt.form);
  if (input.command) byId("scroller").scrollTop = 0;
  return prompt;
}

function showForm({ id, title, label, placeholder }) {
  const dialog = byId("dialog");
  const text = element("textarea", { placeholder, rows: 7, maxLength: 4000, required: true });
  const buttons = [
    element("button", { className: "primary" }, "Submit"),
    element("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
  ];
  const properties = { method: "dialog", onsubmit: () => ask({ form: { id, text: text.value } }) };
  const parts = [element("h3", {}, title), element("label", {}, label, text), element("div", { className: "row" }, buttons)];
  dialog.replaceChildren(element("form", properties, parts));
  dialog.showModal();
}

function controls(message, { buttons, menu, channels }) {
  const use = (id, values = []) => ask({ control: { id, message: message.id, values } });
  if (buttons) {
    return buttons.map(({ id, label, style, enabled }) =>
      element("button", { className: style, disabled: !enabled, onclick: () => use(id) }, label),
    );
  }
  if (menu) {
    const prompt = element("option", { disabled: true, selected: true }, menu.placeholder);
    const options = menu.choices.map(({ label, value, picked }) => element("option", { value, selected: picked }, label));
    const onchange = (event) => use(menu.id, [event.target.value]);
    return element("select", { ariaLabel: menu.placeholder, onchange }, prompt, options);
  }
  const { id, picked, placeholder } = channels;
  const toggled = (it) => (picked.includes(it) ? picked.filter((other) => other !== it) : [...picked, it]);
  const boxes = room.channels.filter((it) => !it.parent && !it.owner).map((it) => {
    const box = element("input", { type: "checkbox", checked: picked.includes(it.id), onchange: () => use(id, toggled(it.id)) });
    return element("label", { title: placeholder }, box, ` #${it.name}`);
  });
  return boxes;
}

function article(message) {
  const { id, cause, file } = message;
  const picture = file?.alt && element("img", { src: file.url, alt: file.alt });
  const dismiss = () => fetch(`/api/dismiss/${id}`, { method: "POST" });
  const className = message.private ? "private" : message.pings.includes(member) ? "pinged" : "";
  return element(
    "article",
    { className },
    cause && element("small", {}, `↱ ${view.member(cause[0])} used /${cause[1]}`),
    element("div", { className: "author" }, element("b", {}, "Quoridor"), element("span", { className: "badge" }, "APP")),
    element("div", { className: "text" }, markdown(message.text, view)),
    picture || (file && element("a", { href: file.url, download: file.name }, `📄 ${file.name}`)),
    message.rows.map((row) => element("div", { className: "row" }, controls(message, row))),
    message.private &&
      element("small", {}, "Only you can see this · ", element("button", { className: "link", onclick: dismiss }, "Dismiss")),
  );
}

function draw() {
  if (!room.channels.some((it) => it.id === channel)) channel = room.channels[0]?.id;
  const tab = (label, pressed, onclick) => element("button", { ariaPressed: `${pressed}`, onclick }, label);
  const sign = (it) => (it.owner ? "@" : it.parent ? "↳ " : "# ");
  byId("members").replaceChildren(...room.members.map((it) => tab(it.name, it.id === member, () => become(it.id))));
  byId("channels").replaceChildren(...room.channels.map((it) => tab(sign(it) + it.name, it.id === channel, () => view.open(it.id))));

  // Articles that have not changed stay as they are, and keep their pictures and focus.
  const shown = new Map(room.messages.filter((it) => it.channel === channel).map((it) => [it.id, it]));
  for (const [id, { node }] of articles) {
    if (!shown.has(id)) (node.remove(), articles.delete(id));
  }
  let previous;
  for (const [id, message] of shown) {
    const [old, stamp] = [articles.get(id), `${message.edits} ${member} ${view.language}`];
    const node = old?.stamp === stamp ? old.node : article(message);
    if (!old) previous ? previous.after(node) : byId("messages").prepend(node);
    else if (node !== old.node) replace(old.node, node);
    articles.set(id, { node, stamp });
    previous = node;
  }
}

/** A picture keeps showing until its successor has loaded, so the page does not jump. */
function replace(old, node) {
  const [before, after] = [old.querySelector("img"), node.querySelector("img")];
  if (before && after) after.replaceWith(Object.assign(before, { src: after.src, alt: after.alt }));
  old.replaceWith(node);
}

async function become(id) {
  member = id;
  byId("language").value = view.language;
  watching.abort();
  watching = new AbortController();
  watch(watching.signal);
  composer.commands = await (await fetch(`/api/commands/${view.language}`)).json();
}

async function watch(signal) {
  for (let seen = 0; !signal.aborted; ) {
    try {
      room = await (await fetch(`/api/view?member=${member}&seen=${seen}`, { signal })).json();
      if (!seen) byId("problem").textContent = "";
      [seen, composer.members] = [room.version, room.members];
      draw();
    } catch {
      if (signal.aborted) return;
      seen = 0;
      byId("problem").textContent = "The demo has stopped. Start it again to go on.";
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

byId("language").onchange = (event) => (languages.set(member, event.target.value), become(member));
byId("starters").append(...STARTERS.map((name) => element("button", { onclick: () => composer.type(`/${name} `) }, `/${name}`)));
become(member);
