import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Demo, DESKTOP, GECKO, HERON, LYNX, OTTER, PHONE, until } from "./demo.js";

/** Longer than a page ignores a tap that may be a slip. */
const SETTLED = 450;
const MINI = { variant: "mini", clock: "5+3" };

let demo;
beforeEach(async () => (demo = await Demo.start()));
afterEach(async () => {
  await demo.close();
  assert.deepEqual(demo.errors, []);
});

const step = (page, square) => page.locator(`.own-turn .step[value=${square}]`);
const says = (page, text) => page.locator("#status", { hasText: text }).waitFor();
const moves = async (page) => (await page.locator("#moves").textContent()).trim();
const hasMoves = (page, wanted) => until(wanted, async () => (await moves(page)) === wanted);

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The point so many squares right of and below the top left corner of the five by five. */
async function point(page, right, down) {
  const [first, second] = await Promise.all([0, 1].map((index) => middle(page.locator("#picture rect").nth(index))));
  const pitch = second.x - first.x;
  return { x: first.x + (right - 0.5) * pitch, y: first.y + (down - 0.5) * pitch };
}

async function dragByFinger(page, piece, to, beforeRelease = async () => {}) {
  await page.locator(`${piece}:enabled`).waitFor();
  const input = await page.context().newCDPSession(page);
  const from = await middle(page.locator(piece));
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: from.x, y: from.y - 30 });
  await touch("touchMove", to);
  await beforeRelease();
  await touch("touchEnd");
}

test("two phones play a game by touch, and its rematch begins in the same pages", async () => {
  await demo.begin([OTTER, LYNX], MINI);
  const [otter, lynx] = [await demo.open(OTTER, PHONE), await demo.open(LYNX, PHONE)];
  const clock = () => otter.locator("#own .clock").textContent();
  const first = await clock();
  await until("the clock to run", async () => (await clock()) < first);

  // The ghost is a square above the finger.
  await dragByFinger(otter, "#horizontal", await point(otter, 1, 5), () => otter.locator(".ghost.legal").waitFor());
  await hasMoves(lynx, "a1h");
  // Lynx sees the board from the other side.
  await dragByFinger(lynx, "#vertical", await point(lynx, 4, 2), () => lynx.locator(".ghost.illegal").waitFor());
  await says(lynx, "would cross the wall a1h");
  await dragByFinger(lynx, "#vertical", await middle(lynx.locator("#horizontal")));
  await lynx.locator("#vertical").tap();
  // A tap that misses the groove is on a square that the pawn could go to.
  const missed = await point(lynx, 1.4, 4.4);
  await lynx.touchscreen.tap(missed.x, missed.y);
  await says(lynx, "d4v: this wall fits");
  assert.equal(await moves(lynx), "a1h");
  await lynx.locator("#place").tap();
  await hasMoves(otter, "a1h d4v");
  await sleep(SETTLED);

  // Neither a reach for a wall out of turn nor a tap on a groove is a step.
  const [piece, groove] = [await middle(lynx.locator("#vertical")), await point(otter, 2.5, 4)];
  await lynx.touchscreen.tap(piece.x, piece.y);
  await lynx.touchscreen.tap(missed.x, missed.y);
  await otter.touchscreen.tap(groove.x, groove.y);
  await sleep(2000);
  await says(lynx, "You can place it on your turn");
  assert.equal(await moves(otter), "a1h d4v");

  await lynx.locator(".step[value=b5]").tap();
  await says(lynx, "b5: played on your turn");
  await step(otter, "c2").tap();
  await hasMoves(otter, "a1h d4v c2 b5");
  for (const [page, square] of [[otter, "c3"], [lynx, "a5"], [otter, "c4"], [lynx, "a4"], [otter, "c5"]]) await step(page, square).tap();
  await says(lynx, "Otter wins by reaching the far side");
  await demo.sees(HERON, "wins by reaching the far side");

  await sleep(SETTLED);
  await lynx.getByRole("button", { name: "Rematch" }).tap();
  await says(otter, "Lynx offers Otter a rematch");
  await sleep(SETTLED);
  await otter.getByRole("button", { name: "Accept" }).tap();
  await step(lynx, "c2").tap();
  await hasMoves(otter, "c2");
});

test("a mouse plays a game against a rival in the chat, with an offer declined", async () => {
  await demo.begin([OTTER, LYNX], MINI);
  const page = await demo.open(OTTER, DESKTOP);
  await page.locator("#vertical:enabled").hover();
  await page.mouse.down();
  const slot = await point(page, 1.1, 3.8);
  await page.mouse.move(slot.x, slot.y, { steps: 4 });
  await page.mouse.up();
  await demo.sees(LYNX, "placed the wall `a1v`");
  await demo.command(LYNX, "move", { move: "b5" });
  await page.locator("#vertical:enabled").click();
  await demo.command(LYNX, "draw");
  // Its Accept must not be taken for the wall's.
  await page.locator("#prompts button").first().waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: "Accept" }).count(), 0);
  await page.locator("#vertical").click();
  await says(page, "Lynx offers a draw");
  await sleep(SETTLED);
  await page.getByRole("button", { name: "Decline" }).click();
  for (const [own, theirs] of [["c2", "a5"], ["c3", "a4"], ["c4", "a3"]]) {
    await step(page, own).click();
    await says(page, "Lynx to move");
    await demo.command(LYNX, "move", { move: theirs });
  }
  await step(page, "c5").click();
  await demo.sees(LYNX, "**Otter** wins by reaching");
});

test("keys play one side, and typed moves with spoken news the other", async () => {
  await demo.begin([OTTER, LYNX], MINI);
  const [otter, lynx] = [await demo.open(OTTER, DESKTOP), await demo.open(LYNX, PHONE)];
  const press = async (...keys) => {
    await says(otter, "Your move");
    for (const key of keys) await otter.keyboard.press(key);
  };
  const type = async (heard, text) => {
    await lynx.locator("[aria-live]", { hasText: heard }).waitFor({ state: "attached" });
    await lynx.getByRole("textbox", { name: "Type a move" }).focus();
    await lynx.keyboard.type(`${text}\n`);
  };
  await press("v", "Escape", "h", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter");
  await type("Otter placed the wall a1h. Your move.", "c3");
  await type("can't reach that square", "right");
  assert.match(await lynx.locator("#description").textContent(), /Otter, the blue circle, is on c1.*Walls: a1h/);
  for (const [square, answer] of [["c2", "a5"], ["c3", "up"], ["c4", "a3"]]) {
    await otter.getByRole("button", { name: `${square}: step up` }).waitFor();
    await press("ArrowUp", "Enter");
    await type(`Otter moved to ${square}`, answer);
  }
  await press("ArrowUp", "Enter");
  await lynx.locator("[aria-live]", { hasText: "Otter wins" }).waitFor({ state: "attached" });
});

test("a page catches up after a kill of the bot and after a lost network", async () => {
  await demo.begin([OTTER, LYNX], MINI);
  const page = await demo.open(OTTER, PHONE);
  await step(page, "c2").tap();
  await says(page, "Lynx to move");
  await demo.kill();
  await page.getByRole("alert").filter({ hasText: "Offline" }).waitFor();
  await demo.run();
  await demo.command(LYNX, "move", { move: "b5" });
  await step(page, "c3").tap();
  await says(page, "Lynx to move");

  await page.context().setOffline(true);
  await page.getByRole("alert").filter({ hasText: "Offline" }).waitFor();
  await demo.command(LYNX, "move", { move: "a5" });
  await page.context().setOffline(false);
  await hasMoves(page, "c2 b5 c3 a5");
  await page.locator("#more").tap();
  await sleep(SETTLED);
  await page.getByRole("button", { name: "Walk home" }).tap();
  await says(page, "Lynx to move");
  await demo.command(LYNX, "move", { move: "a4" });
  await says(page, "Otter wins");
});

test("a game of four fits a small phone in a long language, and a spectator has no controls", async () => {
  await demo.begin([OTTER, LYNX, HERON, GECKO], { variant: "four", clock: "30+10" });
  const page = await demo.open(LYNX, PHONE, "de");
  for (const id of ["rivals", "board", "own", "panel", "horizontal", "more"]) {
    const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 568, id);
  }
  assert.ok((await page.locator("#board").boundingBox()).width >= 300);
  await page.getByRole("button", { name: "b5: Schritt nach oben" }).waitFor();
  await page.locator("#more").tap();
  await sleep(SETTLED);
  await page.locator("#menu button").nth(-2).tap();
  await sleep(SETTLED);
  await page.locator("#menu .danger").tap();
  await demo.sees(OTTER, "**Lynx** resigned");

  const watcher = await demo.open("5", PHONE);
  assert.equal(await watcher.getByRole("button").count(), 0);
  await demo.link("5");
  await watcher.getByRole("alert").filter({ hasText: "This link has ended" }).waitFor();
});
