// The tabs for members and channels.

import { chosen } from "/chosen.js";
import { byId, element } from "/dom.js";
import { say } from "/words.js";

let showsAllThreads = false;

const tab = (label, pressed, onclick) => element("button", { ariaPressed: `${pressed}`, onclick }, label);

/** Only one thread shows until the rest are asked for, so that the header stays slim. */
export function drawHeader(room, view) {
  const threads = room.channels.filter((it) => it.parent);
  const foremost = threads.find((it) => it.id === chosen.channel) ?? threads.at(-1);
  const shown = room.channels.filter((it) => showsAllThreads || !it.parent || it === foremost);
  const sign = (it) => (it.owner ? "@" : it.parent ? "↳ " : "#");
  const open = (id) => ((showsAllThreads = false), view.open(id));
  const onclick = () => ((showsAllThreads = !showsAllThreads), drawHeader(room, view));
  const properties = { id: "threads", ariaLabel: say("threads"), ariaExpanded: `${showsAllThreads}`, onclick };
  const more = threads.length > 1 ? [element("button", properties, showsAllThreads ? "▴" : `+${threads.length - 1}`)] : [];
  byId("members").replaceChildren(...room.members.map((it) => tab(it.name, it.id === chosen.member, () => view.become(it.id))));
  byId("channels").replaceChildren(...shown.map((it) => tab(sign(it) + it.name, it.id === chosen.channel, () => open(it.id))), ...more);
}
