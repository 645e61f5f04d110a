import { COMMANDS } from "../game/commands.js";
import { acknowledge, adopt, command, hear, inStep, resume } from "../game/sync.js";
import { Unsent } from "../game/unsent.js";
import { RETRY_MS } from "./api.js";

/** @import { Command, CommandName, Fields } from "../game/commands.js" */
/** @import { Ack, Refusal, State } from "../game/state.js" */
/** @import { Pending, Result, Sync } from "../game/sync.js" */
/** @import { Store } from "../ui/storage.js" */

/**
 * @typedef {object} Outside All that a session needs of the world.
 * @property {typeof import("./socket.js").openSocket} openSocket
 * @property {typeof import("./api.js").api} api
 * @property {Store} storage
 * @property {boolean} [hasCookies] Without them, the game's key shows who its player is.
 */

/** One game over one socket. It carries out what game/sync.js decides, and tells the page. */
export class Session {
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  connection = "connecting";
  watchers = 0;
  isPlayerConnected = false;
  /** Called after any change. @type {Set<() => void>} */
  listeners = new Set();
  /** @type {(refusal: Refusal) => void} */
  onRefusal = () => {};
  /** @type {Sync} */
  #sync;
  #outside;
  #unsent;
  /** @type {ReturnType<Outside["openSocket"]> | null} */
  #socket = null;
  /** Who waits for which command's answer. @type {Map<Pending, (ack: Ack | null) => void>} */
  #askers = new Map();
  /** @type {string | undefined} */
  #key;

  /**
   * @param {State} state
   * @param {"player" | "watcher"} role
   * @param {Outside} outside
   */
  constructor(state, role, outside) {
    this.role = role;
    this.#outside = outside;
    this.#unsent = new Unsent(outside.storage);
    this.#sync = inStep(state);
    this.#apply(resume(state, this.#unsent.take(state)));
  }

  /** The game as the player sees it, unconfirmed commands included. */
  get state() {
    return this.#sync.shown;
  }

  /** The game as the server last told it. */
  get confirmed() {
    return this.#sync.confirmed;
  }

  /** Save the game if it is new, then follow it. */
  async start() {
    if (!this.confirmed.id && !(await this.#save())) {
      setTimeout(() => this.start(), 2 * RETRY_MS);
      return this.#lose();
    }
    const socket = this.#outside.openSocket();
    this.#socket = socket;
    socket.on("connect", () => this.#join());
    socket.on("connect_error", () => this.#lose());
    socket.on("disconnect", () => this.#lose());
    socket.on("state", (state) => this.#apply(hear(this.#sync, state)));
    socket.on("watchers", ({ count }) => this.#update({ watchers: count }));
    socket.on("presence", (now) => this.#update({ isPlayerConnected: now.player_connected }));
    socket.on("role", ({ role }) => this.#update({ role }));
    socket.on("gone", () => this.#end());
  }

  /**
   * Do a command to the shown state at once, and send it now or when the line is back.
   * @param {CommandName} name
   * @param {Fields} [fields]
   * @returns {Promise<Ack | null>} Null if it was refused or its answer was lost.
   */
  send(name, fields = {}) {
    const { isPossible, objection, needsAnswer } = /** @type {Command} */ (COMMANDS[name]);
    if (!isPossible(this.state)) return Promise.resolve(null);
    const isCutOff = needsAnswer && this.connection === "lost";
    const refusal = isCutOff ? { code: "offline" } : objection?.(this.state, fields);
    if (refusal) {
      this.onRefusal(refusal);
      return Promise.resolve(null);
    }
    return new Promise((resolve) => {
      const sync = command(this.#sync, name, fields);
      const sent = sync.pending[sync.pending.length - 1];
      this.#askers.set(sent, resolve);
      if (this.connection === "live") this.#emit(sent);
      this.#apply(sync);
    });
  }

  async #save() {
    const { campaign, daily, rules, start, goal } = this.confirmed;
    const wanted = campaign ? {} : daily ? { daily } : { rules, start, goal };
    const answer = await this.#outside.api("/games", wanted);
    if (!answer.ok) {
      this.onRefusal(answer.error);
      return false;
    }
    if (this.#outside.hasCookies === false) this.#key = answer.body.key;
    this.#apply(adopt(this.#sync, answer.body.state));
    return true;
  }

  #join() {
    const wanted = { game: this.confirmed.id, key: this.#key };
    this.#socket?.emit("join", wanted, (/** @type {Ack} */ ack) => {
      if (ack.error?.code === "not_found") return this.#end();
      if (!ack.ok || !ack.state) {
        setTimeout(() => this.#socket?.connected && this.#join(), RETRY_MS);
        return this.#lose();
      }
      const result = adopt(this.#sync, ack.state);
      for (const unconfirmed of result.pending) this.#emit(unconfirmed);
      const { role, watchers, player_connected: isPlayerConnected } = ack;
      this.#apply(result, { connection: "live", role, watchers, isPlayerConnected });
    });
  }

  #lose() {
    if (this.connection === "gone" || this.connection === "lost") return;
    this.#update({ connection: "lost" });
    // Whoever waits for a hint must hear why none comes.
    const commands = this.#sync.pending.map(({ name }) => /** @type {Command} */ (COMMANDS[name]));
    if (commands.some(({ needsAnswer }) => needsAnswer)) this.onRefusal({ code: "offline" });
  }

  #end() {
    this.#apply(inStep(this.confirmed), { connection: "gone" });
  }

  /** @param {Pending} sent */
  #emit(sent) {
    this.#socket?.emit(sent.name, sent.payload, (/** @type {Ack} */ ack) => {
      if (ack.ok) this.#askers.get(sent)?.(ack);
      this.#apply(acknowledge(this.#sync, sent, ack));
    });
  }

  /**
   * @param {Result} result
   * @param {Partial<Session>} [changes]
   */
  #apply({ dropped, ...sync }, changes = {}) {
    const stillPending = new Set(sync.pending);
    for (const [sent, answer] of this.#askers) {
      if (stillPending.has(sent)) continue;
      answer(null);
      this.#askers.delete(sent);
    }
    const hasResumed = this.confirmed.paused && !sync.confirmed.paused;
    if (hasResumed && this.connection === "live") for (const held of sync.pending) this.#emit(held);
    this.#sync = sync;
    this.#unsent.keep(sync);
    this.#update(changes);
    // Later, so that a page that is still being put together hears it too.
    if (dropped) queueMicrotask(() => this.onRefusal(dropped));
  }

  /** @param {Partial<Session>} changes */
  #update(changes) {
    Object.assign(this, changes);
    for (const listener of this.listeners) listener();
  }
}
