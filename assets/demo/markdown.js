// The part of Discord's markdown that the bot writes.

import { element } from "/dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

/** `view` has `member(id)`, `channel(id)`, `open(channelId)` and `language`. */
export function markdown(text, view) {
  return text.split(/```\n?/).flatMap((part, index) =>
    index % 2 ? element("pre", {}, part) : part.replace(/\n$/, "").split("\n").map((line) => block(line, view)),
  );
}

function block(line, view) {
  const [, prefix, rest] = line.match(/^(### |-# |- |)(.*)$/s);
  const content = inline(rest, view);
  if (prefix === "### ") return element("h3", {}, content);
  if (prefix === "-# ") return element("div", {}, element("small", {}, content));
  return element("div", { className: prefix ? "bullet" : "" }, content);
}

function inline(text, view) {
  const link = (label, id, className) =>
    element("a", { href: "#", className, onclick: (event) => (event.preventDefault(), view.open(id)) }, label);
  const rules = [
    [/^\\(.)/su, (escaped) => escaped],
    [/^`([^`]+)`/, (code) => element("code", {}, code)],
    [/^\*\*((?:\\.|[^\\])+?)\*\*/su, (bold) => element("b", {}, inline(bold, view))],
    [/^\*([^*]+)\*/, (italic) => element("i", {}, italic)],
    [/^<@(\d+)>/, (id) => element("span", { className: "mention" }, `@${view.member(id)}`)],
    [/^<#(\d+)>/, (id) => link(`#${view.channel(id)}`, id, "mention")],
    [/^\[([^\]]+)\]\(<[^>]*\/(\d+)>\)/, (label, id) => link(label, id, "")],
    [/^<t:(\d+):([RdFt])>/, (seconds, style) => timestamp(Number(seconds), style, view.language)],
    [/^(.[^\\`*<[]*)/su, (plain) => plain],
  ];
  const nodes = [];
  for (let rest = text; rest; ) {
    const [pattern, make] = rules.find(([pattern]) => pattern.test(rest));
    const [matched, ...groups] = rest.match(pattern);
    nodes.push(make(...groups));
    rest = rest.slice(matched.length);
  }
  return nodes;
}

function timestamp(seconds, style, lang) {
  const date = new Date(seconds * 1000);
  if (style === "d") return element("time", {}, date.toLocaleDateString(lang));
  if (style === "t") return element("time", {}, date.toLocaleTimeString(lang, { timeStyle: "short" }));
  if (style === "F") return element("time", {}, date.toLocaleString(lang, { dateStyle: "full", timeStyle: "short" }));
  const time = element("time", { dateTime: date.toISOString(), lang });
  countDown(time);
  return time;
}

function countDown(time) {
  const ahead = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? UNITS.at(-1);
  time.textContent = new Intl.RelativeTimeFormat(time.lang).format(Math.round(ahead / length), unit);
}

setInterval(() => document.querySelectorAll("time[datetime]").forEach(countDown), 1000);
