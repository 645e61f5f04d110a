// The explorer's place, in the address bar.
import { storage } from "../ui/storage.js";

/** @typedef {{disks: number, step: number, code: string, view: string, predict: boolean}} Place */

// Safari throws after 100 changes of address in 30 seconds, so a long run of steps is thinned out.
const BURST = 20;
const REFILL_MS = 400;

let spare = BURST;
let countedAt = 0;
let timer = 0;

/**
 * The query for a place, with the default values left out.
 * @param {Place} place
 */
export function queryOf({ disks, step, code, view, predict }) {
  const query = new URLSearchParams({ disks: String(disks), step: String(step) });
  if (code !== "python") query.set("code", code);
  if (view !== "stack") query.set("view", view);
  if (predict) query.set("predict", "1");
  return `?${query}`;
}

/**
 * The last place given is always written.
 * @param {Place} place
 * @param {object} state What a reload should find again, though a link must not carry it.
 */
export function keepInAddress(place, state) {
  clearTimeout(timer);
  const now = performance.now();
  spare = Math.min(BURST, spare + (now - countedAt) / REFILL_MS);
  countedAt = now;
  if (spare < 1) {
    timer = setTimeout(keepInAddress, REFILL_MS, place, state);
    return;
  }
  spare -= 1;
  storage.set("learn.progress", state, queryOf(place));
}
