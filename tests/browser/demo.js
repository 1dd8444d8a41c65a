// Runs the real binary's demo, plays in its chat, and opens its live boards in Chromium.

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const BINARY = resolve(process.env.QUORIDOR_TEST_BINARY ?? "target/debug/quoridor-bot");
const GENERAL = "11";
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const [OTTER, LYNX, HERON, GECKO] = ["1", "2", "3", "4"];

/** Asks until `find` gives something. */
export async function until(wanted, find) {
  for (let tries = 0; tries < 400; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(50);
  }
  throw new Error(`never saw ${wanted}`);
}

export class Demo {
  #folder = mkdtempSync(join(tmpdir(), "quoridor-"));
  // Below the ports that the system hands out, so that it is still free after a kill.
  #port = 2 * randomInt(10_000, 15_000);
  #process;
  #browser;
  /** What pages have logged as errors, a breach of their content policy too. */
  errors = [];

  static async start() {
    const demo = new Demo();
    await demo.run();
    demo.#browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--disable-background-networking"],
    });
    return demo;
  }

  async run() {
    const options = { cwd: this.#folder, env: {}, stdio: ["ignore", "pipe", "ignore"] };
    this.#process = spawn(BINARY, ["demo", "--port", `${this.#port}`], options);
    let printed = "";
    this.#process.stdout.on("data", (text) => (printed += text));
    await until("the demo's start", () => printed.includes(`Open http://127.0.0.1:${this.#port}`));
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await once(this.#process, "exit");
  }

  async close() {
    await this.#browser.close();
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  async messages(member) {
    const answer = await fetch(`http://127.0.0.1:${this.#port}/api/view?member=${member}`);
    return (await answer.json()).messages;
  }

  /** The latest that a member sees with `text` in it. */
  sees(member, text) {
    return until(text, async () => (await this.messages(member)).findLast((it) => it.text.includes(text)));
  }

  async ask(member, input, language = "en") {
    const body = JSON.stringify({ member, language, channel: GENERAL, input });
    await fetch(`http://127.0.0.1:${this.#port}/api/ask`, { method: "POST", headers: { "content-type": "application/json" }, body });
  }

  command(member, name, texts = {}) {
    const options = Object.fromEntries(Object.entries(texts).map(([option, text]) => [option, { text }]));
    return this.ask(member, { command: { name, options } });
  }

  /** Presses the latest button whose id holds `part`. */
  async press(member, part, language) {
    const find = async () => {
      for (const message of (await this.messages(member)).reverse()) {
        const button = message.rows.flatMap((row) => row.buttons ?? []).find(({ id }) => id.includes(part));
        if (button) return { id: button.id, message: message.id, values: [] };
      }
    };
    await this.ask(member, { control: await until(part, find) }, language);
  }

  /** The members sit in the order given. */
  async begin([first, ...others], options) {
    await this.command(first, "challenge", { first: "me", ...options });
    for (const member of others) await this.press(member, "join");
  }

  async link(member, language) {
    const links = async () => (await this.messages(member)).filter((it) => it.link);
    const before = (await links()).length;
    await this.press(member, "live_board", language);
    return until("a link", async () => (await links())[before]?.link.url);
  }

  async open(member, device, language) {
    const page = await (await this.#browser.newContext(device)).newPage();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && !line.text().includes("WebSocket") && this.errors.push(line.text()));
    await page.goto(await this.link(member, language));
    await page.locator("#own .plate").waitFor();
    return page;
  }
}
