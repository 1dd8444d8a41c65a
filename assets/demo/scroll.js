// Keeps the message that matters in view while pictures load around it.

import { byId } from "/dom.js";

const scroller = byId("scroller");
let followed;

/** A picture gives way to the text and buttons around it, so that its whole message fits the screen. */
function fitPictures() {
  const pictures = [...scroller.querySelectorAll("img")];
  const heights = pictures.map((picture) => picture.parentElement.offsetHeight - picture.offsetHeight);
  pictures.forEach((picture, index) => picture.style.setProperty("--around", `${heights[index]}px`));
}

function reveal() {
  // A long text is read from its top, while a picture's buttons are below it.
  const isLongText = followed?.offsetHeight > scroller.clientHeight && !followed.querySelector("img");
  followed?.scrollIntoView({ block: isLongText ? "start" : "nearest" });
}

/**
 * Shows an article until the member scrolls.
 * @param {HTMLElement} article
 */
export function follow(article) {
  followed = article;
  reveal();
}

/** The chat has moved on. A member who has scrolled away by themselves stays where they are. */
export function letGo() {
  if (followed) scrollToEnd();
}

export function scrollToEnd() {
  followed = undefined;
  scroller.scrollTop = 0;
}

const observer = new ResizeObserver(() => requestAnimationFrame(() => (fitPictures(), reveal())));
for (const node of [scroller, byId("messages")]) observer.observe(node);
for (const type of ["wheel", "touchmove", "keydown"]) {
  scroller.addEventListener(type, () => (followed = undefined), { passive: true });
}
// The scroll bar is the scroller's own.
scroller.addEventListener("pointerdown", ({ target }) => target === scroller && (followed = undefined));
