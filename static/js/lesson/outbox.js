// Reports that the server has yet to confirm. They outlive the page, as the teacher may turn it.

/** @import { Store } from "../ui/storage.js" */
/** @import { Work } from "./work.js" */

/** @typedef {Work & {id: string}} Report */

const MOST_KEPT = 100;

export class Outbox {
  /** Oldest first. @type {Report[]} */
  #reports;
  #store;
  #key;

  /**
   * @param {Store} store
   * @param {string} game The student's.
   */
  constructor(store, game) {
    this.#store = store;
    this.#key = `lesson.reports.${game}`;
    this.#reports = store.get(this.#key) ?? [];
  }

  /** @returns {Report | undefined} */
  get next() {
    return this.#reports[0];
  }

  /** @param {Work} work */
  add(work) {
    // Any report shows that the student is active.
    if (work.kind === "active" && this.next) return;
    const id = Math.random().toString(36).slice(2);
    this.#keep([...this.#reports, { ...work, id }].slice(-MOST_KEPT));
  }

  /** @param {Report} report */
  remove(report) {
    this.#keep(this.#reports.filter((each) => each !== report));
  }

  /** @param {Report[]} reports */
  #keep(reports) {
    this.#reports = reports;
    this.#store.set(this.#key, reports);
  }
}
