// Where a student's page goes when the teacher has chosen a part.

/** @import { Store } from "../ui/storage.js" */
/** @import { Membership } from "./attendance.js" */

/** @type {Record<string, string>} */
const FIRST_PAGES = { learn: "/learn/idea", write: "/write" };

/**
 * The header's entry that a page is under. Check is Write's second tab.
 * @param {string} part
 */
const sectionOf = (part) => (part === "check" ? "write" : part);

/**
 * The address to go to, or null to stay. Play is the class's own game. In Learn and Write a student
 * goes on where they were when the teacher last called them away.
 * @param {Membership} membership
 * @param {string | null} chosen
 * @param {string} path This page's.
 * @param {Store} store
 * @returns {string | null}
 */
export function destination({ game, part }, chosen, path, store) {
  if (chosen === "play") return path === `/g/${game}` ? null : `/g/${game}`;
  if (!chosen || chosen === sectionOf(part)) return null;
  return store.get(placeKey(chosen)) ?? FIRST_PAGES[chosen];
}

/**
 * @param {Membership} membership
 * @param {string} address This page's, with its query and fragment.
 * @param {Store} store
 */
export function keepPlace({ part }, address, store) {
  if (part !== "play") store.set(placeKey(sectionOf(part)), address);
}

/** @param {string} section */
const placeKey = (section) => `lesson.place.${section}`;
