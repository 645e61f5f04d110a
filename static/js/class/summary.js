import { find, setText, setVariables } from "../ui/dom.js";
import { pageData, t } from "../ui/text.js";
import { standingOf } from "./standing.js";

/** @import { Student } from "./roster.js" */

/**
 * @param {Student[]} students
 * @param {boolean} isOpen
 */
export function drawSummary(students, isOpen) {
  const standings = students.map(standingOf);
  const counts = {
    students: students.length,
    stuck: standings.filter((standing) => standing === "stuck").length,
    idle: standings.filter((standing) => standing === "idle").length,
    away: standings.filter((standing) => standing === "away").length,
  };
  const headcount = find("#headcount");
  for (const [name, count] of Object.entries(counts)) {
    setText(find(`[data-count=${name}]`, HTMLElement, headcount), count);
    find(`.${name}`, HTMLElement, headcount).classList.toggle("some", count > 0);
  }
  for (const disks of pageData.sizes) {
    const count = students.filter(({ solved }) => solved.includes(disks)).length;
    const level = find(`[data-disks="${disks}"]`);
    setText(find("dd", HTMLElement, level), count);
    setVariables(level, { share: count / Math.max(students.length, 1) });
  }
  const count = students.length;
  const arrivals = !isOpen ? "wall.closed" : count ? "screen.joined" : "screen.waiting";
  setText(find("#joined"), t(arrivals, { count }));
}
