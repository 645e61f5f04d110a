import { RETRY_MS } from "../net/api.js";
import { openSocket } from "../net/socket.js";

/** @import { Ack, State } from "../game/state.js" */

/**
 * @typedef {object} View One student, as the server tells it. See docs/classes.md.
 * @property {string} name
 * @property {number} number
 * @property {State & {id: string}} state
 * @property {boolean} connected
 * @property {number} idle_ms
 * @property {boolean} stuck
 * @property {number} remaining
 * @property {number[]} solved
 * @property {number} helps
 */

/** @typedef {View & {activeAt: number}} Student `activeAt` is on this browser's clock. */
/** @typedef {{open: boolean, hints: boolean}} Switches */
/** @typedef {Switches & {players: View[], removed: string[]}} Batch */

// The first answer of a large class can be slow to come.
const LARGE_CLASS_MS = 30_000;

/** A class's students, kept level with the server. */
export class Roster {
  /** By game id. @type {Map<string, Student>} */
  students = new Map();
  /** @type {"connecting" | "live" | "lost" | "deleted" | "moved"} */
  connection = "connecting";
  #onChange;

  /**
   * @param {Switches} switches
   * @param {(changed: Student[], removed: string[]) => void} onChange
   */
  constructor({ open, hints }, onChange) {
    this.switches = { open, hints };
    this.#onChange = onChange;
  }

  /** @param {string} code */
  follow(code) {
    const socket = openSocket(LARGE_CLASS_MS);
    const watch = () =>
      socket.emit("watch_class", { code }, (/** @type {Ack & Batch} */ ack) => {
        if (ack.ok) return this.#replace("live", ack.players, ack);
        if (ack.error?.code === "not_found") return this.#replace("deleted");
        if (ack.error?.code === "not_teacher") return this.#replace("moved");
        setTimeout(() => socket.connected && watch(), RETRY_MS);
        this.#lose();
      });
    socket.on("connect", watch);
    socket.on("connect_error", () => this.#lose());
    socket.on("disconnect", () => this.#lose());
    socket.on("class_update", (batch) => this.#take(batch));
    socket.on("class_gone", ({ reason }) => this.#replace(reason));
  }

  get isGone() {
    return this.connection === "deleted" || this.connection === "moved";
  }

  #lose() {
    if (!this.isGone) this.connection = "lost";
    this.#onChange([], []);
  }

  /**
   * @param {Roster["connection"]} connection
   * @param {View[]} players Everyone.
   */
  #replace(connection, players = [], { open, hints } = this.switches) {
    const kept = new Set(players.map(({ state }) => state.id));
    this.connection = connection;
    const removed = [...this.students.keys()].filter((id) => !kept.has(id));
    this.#take({ players, removed, open, hints });
  }

  /** @param {Batch} batch */
  #take({ players, removed, open, hints }) {
    const changed = players.map((view) => ({ ...view, activeAt: Date.now() - view.idle_ms }));
    for (const student of changed) this.students.set(student.state.id, student);
    for (const id of removed) this.students.delete(id);
    this.switches = { open, hints };
    this.#onChange(changed, removed);
  }
}
