// A page's one socket, and the one way to follow a game, a race, a lesson or a wall over it.
import { RETRY_MS } from "./api.js";
import { openSocket } from "./socket.js";

/** @import { Ack } from "../game/state.js" */

/**
 * @typedef {object} Topic Something on the server that a page follows.
 * @property {() => [event: string, payload: object]} request Sent on every new connection.
 * @property {(ack: Ack) => void} onJoined The answer holds the whole of the topic as it stands.
 * @property {Record<string, (data: any) => void>} events The changes that come after that.
 * @property {() => void} onLost Called once for each outage.
 * @property {Record<string, string>} endings For each final refusal, by reason or code, what
 *   `onEnd` is told. After any other refusal the request is sent again.
 * @property {string} [endEvent] Ends the topic too. `onEnd` is told its `reason`.
 * @property {(ending: any) => void} onEnd Nothing is called after it.
 * @property {number} [answerMs] For a slow topic, which must be the page's first.
 */

export class Connection {
  /** @type {ReturnType<typeof openSocket> | undefined} */
  #socket;
  #open;
  #topicCount = 0;
  #isSuspended = false;

  /** @param {typeof openSocket} open Called for the first topic, when the cookie has been set. */
  constructor(open) {
    this.#open = open;
  }

  /**
   * Follow a topic until it ends, through any number of lost connections.
   * @param {Topic} topic
   * @returns {() => void} Sends the request again, if there is a connection.
   */
  follow({ request, onJoined, events, onLost, endings, endEvent, onEnd, answerMs }) {
    this.#socket ??= this.#openSocket(answerMs);
    const socket = this.#socket;
    let [status, retry] = ["connecting", 0];

    function join() {
      if (status === "ended" || !socket.connected) return;
      socket.emit(...request(), (/** @type {Ack} */ ack) => {
        clearTimeout(retry);
        if (status === "ended") return;
        if (!ack.error) {
          status = "live";
          return onJoined(ack);
        }
        const ending = endings[ack.error.reason ?? ""] ?? endings[ack.error.code];
        if (ending) return end(ending);
        retry = setTimeout(join, RETRY_MS);
        // A subscriber whose second request is refused is still subscribed.
        if (status !== "live") lose();
      });
    }

    function lose() {
      if (status === "lost") return;
      status = "lost";
      onLost();
    }

    const end = (/** @type {string} */ ending) => {
      status = "ended";
      this.#topicCount -= 1;
      this.#openOrClose();
      onEnd(ending);
    };

    /** @type {Topic["events"]} */
    const handlers = { ...events, connect: join, connect_error: lose, disconnect: lose };
    if (endEvent) handlers[endEvent] = ({ reason }) => end(reason);
    for (const [event, handle] of Object.entries(handlers)) {
      socket.on(event, (data) => status === "ended" || handle(data));
    }
    this.#topicCount += 1;
    this.#openOrClose();
    join();
    return join;
  }

  /** @type {(event: string, payload: object, onAck: (ack: Ack) => void) => void} */
  emit(event, payload, onAck) {
    this.#socket?.emit(event, payload, onAck);
  }

  /** @param {boolean} isSuspended Whether to stay disconnected, so that the server sees nobody. */
  setSuspended(isSuspended) {
    this.#isSuspended = isSuspended;
    this.#openOrClose();
  }

  /** @param {number} [answerMs] */
  #openSocket(answerMs) {
    // The library reconnects by itself, except when it was the server that said no.
    const retry = () => setTimeout(() => this.#openOrClose(), RETRY_MS);
    return this.#open(answerMs).on("disconnect", retry).on("connect_error", retry);
  }

  #openOrClose() {
    if (this.#isSuspended || !this.#topicCount) this.#socket?.disconnect();
    else if (!this.#socket?.active) this.#socket?.connect();
  }
}

/** All of a page's modules share it. */
export const pageConnection = new Connection(openSocket);
