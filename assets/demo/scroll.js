// Keeps the message that matters in view while pictures load around it.

import { byId } from "/dom.js";

const scroller = byId("scroller");
let followed;

function reveal() {
  // A long text is read from its top, while a picture's buttons are below it.
  const isLongText = followed?.offsetHeight > scroller.clientHeight && !followed.querySelector("img");
  followed?.scrollIntoView({ block: isLongText ? "start" : "nearest" });
}

/** Shows an article until the member scrolls. With none, it lets go. */
export function follow(article) {
  followed = article;
  reveal();
}

export function scrollToEnd() {
  followed = undefined;
  scroller.scrollTop = 0;
}

export function isInView(article) {
  const [box, frame] = [article.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return box.bottom > frame.top && box.top < frame.bottom;
}

const observer = new ResizeObserver(reveal);
for (const node of [scroller, byId("messages")]) observer.observe(node);
for (const type of ["wheel", "pointerdown", "keydown"]) scroller.addEventListener(type, () => follow(), { passive: true });
