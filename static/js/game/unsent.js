// Commands that the server has not confirmed are kept in the browser, so that they outlive the page.
import { idsOf, storage } from "../ui/storage.js";

/** @import { State } from "./state.js" */
/** @import { Sync } from "./sync.js" */

/** Each page writes under an id of its own, so that two tabs never overwrite each other. */
export class Unsent {
  #page = Math.random().toString(36).slice(2);
  #id = "";
  /** False while the browser has refused to keep some commands. */
  isSaved = true;

  /**
   * Remove and return whatever pages have left of this game.
   * @param {State} state
   * @returns {Sync[]}
   */
  take(state) {
    const ids = idsOf("unsent").filter((id) => id.startsWith(prefixOf(state)));
    const found = ids.map((id) => storage.get("unsent", id));
    for (const id of ids) storage.set("unsent", null, id);
    return found.filter((sync) => sync?.pending?.length);
  }

  /** @param {Sync} sync */
  keep(sync) {
    const id = sync.pending.length ? prefixOf(sync.confirmed) + this.#page : "";
    if (this.#id && this.#id !== id) storage.set("unsent", null, this.#id);
    this.isSaved = !id || storage.set("unsent", sync, id);
    this.#id = id;
  }
}

/**
 * A game that the server has yet to save is known by its puzzle.
 * @param {State} state
 */
const prefixOf = ({ id, campaign, rules, start, goal }) =>
  `${id ?? [campaign, rules, start, goal].join("-")}.`;

/** @param {string} game */
export const hasUnsent = (game) => idsOf("unsent").some((id) => id.startsWith(`${game}.`));
