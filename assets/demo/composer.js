// The line at the bottom. It knows commands only from the bot's catalog.

import { byId, element } from "/dom.js";
import { commands, say } from "/words.js";

/** The bot refuses a larger file by its size alone, so the rest need not be sent. */
const MOST_FILE_BYTES = 100_000;

export class Composer {
  members = [];
  #command;
  #fields = new Map();
  #offers = [];
  #highlighted = -1;
  #asked = 0;

  constructor(ask) {
    this.ask = ask;
    this.line = byId("line");
    this.line.oninput = () => this.#refresh();
    this.line.onkeydown = (event) => this.#key(event);
    this.line.onblur = () => this.#offer([]);
    byId("composer").onsubmit = (event) => (event.preventDefault(), this.#send());
  }

  type(text) {
    this.line.value = text;
    this.line.focus();
    this.#refresh();
  }

  /** Words the fields anew, if the language has changed. */
  translate() {
    this.#showFields(commands().find((it) => it.name === this.#command?.name));
  }

  /** The command's name with any subcommand, and what follows it. */
  #split() {
    const [, first, space, second, rest] = this.line.value.trimStart().match(/^\/?(\S*)(\s*)(\S*)(.*)$/s);
    const name = first.toLowerCase();
    const isGroup = commands().some((it) => it.name.startsWith(`${name} `));
    return isGroup ? [`${name} ${second.toLowerCase()}`, rest] : [name, space + second + rest];
  }

  async #refresh() {
    const [name, rest] = this.#split();
    const command = commands().find((it) => it.name === name);
    const asked = ++this.#asked;
    byId("problem").textContent = "";
    this.#showFields(command);
    if (command?.options[0]?.kind === "move" && rest) {
      const choices = (await this.ask({ autocomplete: { name, typed: rest.trim() } }))?.choices ?? [];
      const pick = (value) => ((this.line.value = `/${name} ${value}`), this.#send());
      if (asked === this.#asked) this.#offer(choices.map((it) => ({ label: it.label, pick: () => pick(it.value) })));
    } else {
      const matching = this.line.value && !rest ? commands().filter((it) => it.name.startsWith(name)) : [];
      this.#offer(matching.map((it) => ({ label: `/${it.name}`, note: it.description, pick: () => this.type(`/${it.name} `) })));
    }
  }

  #showFields(command) {
    if (command === this.#command) return;
    this.#command = command;
    const options = command?.options.filter((option) => option.kind !== "move") ?? [];
    this.#fields = new Map(options.map((option) => [option, this.#field(option)]));
    const labelled = ([option, field]) =>
      element("label", { title: option.description }, element("small", {}, option.name), field);
    byId("fields").replaceChildren(...[...this.#fields].map(labelled));
  }

  #field({ name, kind }) {
    if (kind === "file") return element("input", { name, type: "file" });
    if (kind.text) return element("input", { name, maxLength: kind.text.max_length });
    if (kind.suggested_text) return this.#suggestingField(name, kind.suggested_text.max_length);
    if (kind === "suggested_number") return this.#suggestingField(name, 10);
    if (kind.number) return element("input", { name, type: "number", ...kind.number });
    const options = this.#choices(kind).map(({ label, value }) => element("option", { value }, label));
    return element("select", { name }, element("option", { value: "" }, "—"), options);
  }

  /**
   * @param {string} name
   * @param {number} maxLength
   */
  #suggestingField(name, maxLength) {
    const field = element("input", { name, maxLength });
    const suggest = async () => {
      const asked = ++this.#asked;
      const answer = await this.ask({ autocomplete: { name: this.#command.name, typed: field.value } });
      const offer = ({ label, value }) => ({ label, pick: () => ((field.value = value), this.#offer([])) });
      if (asked === this.#asked) this.#offer((answer?.choices ?? []).map(offer));
    };
    field.onfocus = field.oninput = suggest;
    field.onkeydown = (event) => this.#key(event);
    field.onblur = () => (this.#asked++, this.#offer([]));
    return field;
  }

  #choices(kind) {
    if (kind === "flag") return [{ label: say("yes"), value: "true" }, { label: say("no"), value: "false" }];
    if (kind.numbered) return kind.numbered.map((label, number) => ({ label, value: `${number}` }));
    if (kind !== "member") return kind.choice ?? [];
    return [...this.members, { name: "Quoridor", id: "0" }].map(({ name, id }) => ({ label: name, value: id }));
  }

  #offer(offers, highlighted = -1) {
    [this.#offers, this.#highlighted] = [offers, highlighted];
    const rows = offers.map(({ label, note, pick }, index) => {
      const onmousedown = (event) => (event.preventDefault(), pick());
      const properties = { role: "option", ariaSelected: `${index === highlighted}`, onmousedown };
      return element("div", properties, label, note && element("small", {}, note));
    });
    byId("popup").replaceChildren(...rows);
    byId("popup").hidden = !rows.length;
    rows[highlighted]?.scrollIntoView({ block: "nearest" });
  }

  #key(event) {
    const count = this.#offers.length;
    const picks = event.key === "Tab" || (event.key === "Enter" && (this.#highlighted >= 0 || !this.#command));
    if (!count) return;
    if (event.key === "ArrowDown") this.#offer(this.#offers, (this.#highlighted + 1) % count);
    else if (event.key === "ArrowUp") this.#offer(this.#offers, (Math.max(this.#highlighted, 0) + count - 1) % count);
    else if (event.key === "Escape") this.#offer([]);
    else if (picks) this.#offers[Math.max(this.#highlighted, 0)].pick();
    else return;
    event.preventDefault();
  }

  async #send() {
    try {
      const [name, rest] = this.#split();
      const text = this.line.value.trim();
      const isCommand = this.#command?.name === name;
      if (!isCommand && (!text || /^\/\w*(\s|$)(?!.*\/)/.test(text))) throw new Error(say("type-slash"));
      const options = isCommand && { ...(await this.#fromFields()), ...this.#fromText(rest.trim()) };
      this.line.value = "";
      this.#refresh();
      await this.ask(isCommand ? { command: { name, options } } : { say: { text } });
    } catch (error) {
      byId("problem").textContent = error.message;
    }
  }

  async #fromFields() {
    const options = {};
    for (const [option, field] of [...this.#fields].filter(([, field]) => field.value)) {
      const file = field.files?.[0];
      const bytes = file && [...new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer())];
      options[option.name] = file ? { file: { size: file.size, bytes } } : this.#value(option, field.value);
    }
    return options;
  }

  /** Reads `opponent:Lynx variant:mini`. Text before any name is the first option's. */
  #fromText(text) {
    const all = this.#command.options;
    if (!text) return {};
    if (!all.length) throw new Error(say("no-options", { command: this.#command.name }));
    const parts = text.split(new RegExp(`(?:^|\\s)(${all.map((it) => it.name).join("|")}):`));
    const options = {};
    for (let at = 0; at < parts.length; at += 2) {
      const option = all.find((it) => it.name === parts[at - 1]) ?? all[0];
      if (parts[at].trim()) options[option.name] = this.#value(option, parts[at].trim());
    }
    return options;
  }

  #value({ name, kind }, text) {
    if (kind === "move" || kind.text || kind.suggested_text) return { text };
    if ((kind.number || kind === "suggested_number") && /^\d+$/.test(text)) return { number: Number(text) };
    const typed = (kind === "flag" && text === name ? "true" : text).replace(/^@/, "").toLowerCase();
    const choice = this.#choices(kind).find((it) => [it.value, it.label.toLowerCase()].includes(typed));
    if (!choice) throw new Error(say("bad-value", { text, option: name }));
    if (kind.numbered) return { number: Number(choice.value) };
    if (kind === "flag") return { flag: choice.value === "true" };
    return kind === "member" ? { member: choice.value } : { text: choice.value };
  }
}
