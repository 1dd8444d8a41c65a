// The socket, which opens itself again after a sleep, a lost network or a restart of the bot.

/** @import { Message } from "./protocol.js" */

const PING_EVERY = 5000;
/** A ping or an action that has no answer after this long shows that the socket is dead. */
const ANSWER_WITHIN = 4000;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 4000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #retry = FIRST_RETRY;
  #reopening = 0;
  #awaiting = 0;
  #hasEnded = false;
  #tab = crypto.getRandomValues(new Uint32Array(1))[0];
  #secret;
  #onMessage;
  #onLoss;

  /**
   * @param {string} secret
   * @param {(message: Message) => void} onMessage
   * @param {(reason?: string, isFinal?: boolean) => void} onLoss
   */
  constructor(secret, onMessage, onLoss) {
    this.#secret = secret;
    this.#onMessage = onMessage;
    this.#onLoss = onLoss;
    const wake = () => (this.#socket ? this.ping() : this.#open());
    setInterval(() => this.ping(), PING_EVERY);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", () => this.#lose());
    this.#open();
  }

  ping() {
    this.send({ ping: { visible: !document.hidden } });
  }

  /**
   * It is dropped while there is no socket.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#awaiting ||= setTimeout(() => this.#lose(), ANSWER_WITHIN);
  }

  #open() {
    if (this.#hasEnded) return;
    clearTimeout(this.#reopening);
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    this.#awaiting = setTimeout(() => this.#lose(), 2 * ANSWER_WITHIN);
    socket.onopen = () => this.send({ hello: { secret: this.#secret, tab: this.#tab, visible: !document.hidden } });
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopAwaiting();
    if ("closed" in message) {
      this.#hasEnded = message.closed.is_final;
      this.#lose(message.closed.reason);
    } else {
      this.#retry = FIRST_RETRY;
      this.#onMessage(message);
    }
  }

  /** @param {string} [reason] */
  #lose(reason) {
    if (!this.#socket) return;
    this.#stopAwaiting();
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#onLoss(reason, this.#hasEnded);
    // Spread out, as every page comes back at once after a restart.
    this.#reopening = setTimeout(() => this.#open(), this.#retry * (1 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }

  #stopAwaiting() {
    clearTimeout(this.#awaiting);
    this.#awaiting = 0;
  }
}
