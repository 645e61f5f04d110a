import { RETRY_MS } from "../net/api.js";
import { ServerClock } from "./clock.js";
import { Runs } from "./replay.js";
import { isReplayed, standingsOf } from "./standings.js";

/** @import { Ack } from "../game/state.js" */
/** @import { Race, Replay } from "./standings.js" */

/**
 * @typedef {object} Outside
 * @property {typeof import("../net/api.js").api} api
 * @property {() => number} ticks
 */

/** One race over one socket: how it stands, the server's time, and the runs so far. */
export class Following {
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  connection = "connecting";
  /** Called after any change, with the race as it was. @type {Set<(before: Race) => void>} */
  listeners = new Set();
  #api;
  #clock;
  #runs;
  /** The games whose stored runs have been asked for on this connection. @type {Set<string>} */
  #fetched = new Set();

  /**
   * @param {Race} race
   * @param {Outside} outside
   */
  constructor(race, { api, ticks }) {
    this.race = race;
    this.#api = api;
    this.#clock = new ServerClock(ticks);
    this.#runs = new Runs(race);
    this.hear(race);
  }

  get now() {
    return this.#clock.now;
  }

  /**
   * @param {ReturnType<typeof import("../net/socket.js").openSocket>} socket
   * @returns {() => void} Asks again how the race stands, and what the time is.
   */
  start(socket) {
    const watch = () => {
      if (!socket.connected) return;
      socket.emit("watch_race", { race: this.race.id }, (/** @type {Ack} */ ack) => {
        if (ack.error?.code === "not_found") return this.#become("gone");
        if (!ack.ok) {
          setTimeout(watch, RETRY_MS);
          return this.#become("lost");
        }
        if (this.connection !== "live") {
          this.#clock.set(ack.race.now);
          this.#fetched.clear();
        }
        this.connection = "live";
        this.hear(ack.race);
      });
    };
    socket.on("connect", watch);
    socket.on("connect_error", () => this.#become("lost"));
    socket.on("disconnect", () => this.#become("lost"));
    socket.on("race", (race) => this.hear(race));
    return watch;
  }

  /** @param {Race} race */
  hear(race) {
    const before = this.race;
    this.race = race;
    this.#clock.hear(race.now);
    for (const racer of race.players) this.#runs.extend(racer.game, racer);
    for (const listener of this.listeners) listener(before);
  }

  /**
   * The standings now. The runs that the replay needs are fetched meanwhile.
   * @param {Replay | null} replay
   */
  standings(replay) {
    if (replay && this.connection === "live") {
      for (const racer of this.race.players) {
        if (isReplayed(racer, replay) && !this.#fetched.has(racer.game)) this.#fetch(racer.game);
      }
    }
    return standingsOf(this.race, this.now, this.#runs, replay);
  }

  /** @param {string} game */
  async #fetch(game) {
    this.#fetched.add(game);
    const answer = await this.#api(`/races/${this.race.id}/runs/${game}`);
    if (answer.ok) this.#runs.fill(game, answer.body.moments);
    else setTimeout(() => this.#fetched.delete(game), RETRY_MS);
  }

  /** @param {Following["connection"]} connection */
  #become(connection) {
    this.connection = connection;
    for (const listener of this.listeners) listener(this.race);
  }
}
