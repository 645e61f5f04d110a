// The switch that hides names. It is a cookie, so that a student's game opens without one too.
import { find } from "../ui/dom.js";
import { remember } from "../ui/shell.js";
import { t } from "../ui/text.js";

/** @import { Student } from "./roster.js" */

const hideNames = () => find("#hide-names", HTMLInputElement);

/** @param {(areHidden: boolean) => void} onChange */
export function bindNames(onChange) {
  hideNames().addEventListener("change", () => {
    remember("names", hideNames().checked ? "hidden" : "shown");
    onChange(hideNames().checked);
  });
}

/** @param {Student} student */
export const nameOf = ({ name }) => (hideNames().checked ? t("student") : name);

/** @param {Student} student */
export const labelOf = (student) => `${nameOf(student)} #${student.number}`;

/**
 * A long name's start and its last few letters. A tile shortens only the start, so that names which
 * differ late still look different.
 * @param {string} name
 */
export function splitName(name) {
  const [, start = name, end = ""] = name.match(/^(.{6,}?)((?:\P{M}\p{M}*){4})$/u) ?? [];
  return [start, end];
}
