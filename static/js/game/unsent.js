// Commands that the server has not confirmed are kept in the browser, so that they outlive the page.

/** @import { Store } from "../ui/storage.js" */
/** @import { State } from "./state.js" */
/** @import { Sync } from "./sync.js" */

/** Each page writes under a key of its own, so that two tabs never overwrite each other. */
export class Unsent {
  #store;
  #page = Math.random().toString(36).slice(2);
  #key = "";

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Remove and return whatever pages have left of this game.
   * @param {State} state
   * @returns {Sync[]}
   */
  take(state) {
    const keys = this.#store.keys().filter((key) => key.startsWith(prefixOf(state)));
    const found = keys.map((key) => this.#store.get(key));
    for (const key of keys) this.#store.remove(key);
    return found.filter((sync) => sync?.pending?.length);
  }

  /** @param {Sync} sync */
  keep(sync) {
    const key = sync.pending.length ? prefixOf(sync.confirmed) + this.#page : "";
    if (this.#key && this.#key !== key) this.#store.remove(this.#key);
    if (key) this.#store.set(key, sync);
    this.#key = key;
  }
}

/**
 * A game that the server has yet to save is known by its puzzle.
 * @param {State} state
 */
const prefixOf = ({ id, campaign, rules, start, goal }) =>
  `unsent.${id ?? [campaign, rules, start, goal].join("-")}.`;

/**
 * @param {Store} store
 * @param {string} id A saved game's.
 */
export const hasUnsent = (store, id) => store.keys().some((key) => key.startsWith(`unsent.${id}.`));
