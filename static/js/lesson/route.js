// Where a student's page goes when the teacher has chosen a part.
import { storage } from "../ui/storage.js";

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
 * @returns {string | null}
 */
export function destination({ game, part }, chosen, path) {
  if (chosen === "play") return path === `/g/${game}` ? null : `/g/${game}`;
  if (!chosen || chosen === sectionOf(part)) return null;
  return storage.get("lesson.place", chosen) ?? FIRST_PAGES[chosen];
}

/**
 * @param {Membership} membership
 * @param {string} address This page's, with its query and fragment.
 */
export function keepPlace({ part }, address) {
  if (part !== "play") storage.set("lesson.place", address, sectionOf(part));
}
