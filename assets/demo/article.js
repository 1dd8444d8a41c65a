// One message, as Discord would lay it out.

import { chosen } from "/chosen.js";
import { element } from "/dom.js";
import { markdown } from "/markdown.js";
import { say } from "/words.js";

/** `view` has what markdown needs, `textChannels()`, `use(messageId, controlId, values)`, `analyse(text)` and `dismiss(messageId)`. */
export function article(message, view) {
  if (message.author) return said(message, view);
  const { id, cause, file, rows, link } = message;
  const picture = file?.alt && element("img", { src: file.url, alt: file.alt });
  const dismiss = element("button", { className: "link", onclick: () => view.dismiss(id) }, say("dismiss"));
  return element(
    "article",
    { className: message.private ? "private" : message.pings.includes(chosen.member) ? "pinged" : "" },
    cause && element("small", {}, `↱ ${say("used", { member: view.member(cause[0]), command: cause[1] })}`),
    element(
      "div",
      { className: "author" },
      element("b", {}, "Quoridor"),
      element("span", { className: "badge" }, "APP"),
      message.private && element("small", {}, `${say("private")} · `, dismiss),
    ),
    element("div", { className: "text" }, markdown(message.text, view)),
    picture || (file && element("a", { href: file.url, download: file.name }, `📄 ${file.name}`)),
    rows.map((row) => element("div", { className: "row" }, controls(id, row, view))),
    link && element("div", { className: "row" }, element("a", { className: "button", href: link.url, target: "_blank", rel: "noreferrer" }, `${link.label} ↗`)),
  );
}

/** A member's own message. */
function said({ author, text }, view) {
  const analyse = element("button", { className: "link", onclick: () => view.analyse(text) }, say("analyse"));
  const heading = element("div", { className: "author" }, element("b", {}, view.member(author)), element("small", {}, analyse));
  return element("article", {}, heading, element("div", { className: "text" }, text));
}

function controls(message, { buttons, menu, channels }, view) {
  const use = (id, values = []) => view.use(message, id, values);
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
  const { id, picked, placeholder, kind } = channels;
  const kept = kind === "posts" ? [] : picked;
  const toggled = (it) => (picked.includes(it) ? picked.filter((other) => other !== it) : [...kept, it]);
  const boxes = view.textChannels().map((it) => {
    const box = element("input", { type: "checkbox", checked: picked.includes(it.id), onchange: () => use(id, toggled(it.id)) });
    return element("label", {}, box, `#${it.name}`);
  });
  // The placeholder ends in what it means to pick none, which is untrue once a box is ticked.
  const legend = picked.length ? placeholder.replace(/:.*/, ":") : placeholder;
  return element("fieldset", {}, element("legend", {}, legend), boxes);
}
