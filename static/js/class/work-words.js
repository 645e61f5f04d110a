// A student's work in Learn, Write and Check, in a few words.
import { hasSentence, t } from "../ui/text.js";

/** @import { Student } from "./roster.js" */

/**
 * @typedef {object} Summary
 * @property {"" | "good" | "bad"} tone
 * @property {string} headline
 * @property {string} count
 */

const PASSES = ["correct", "wasteful", "optimal", "solved"];

/**
 * The mistake if it has a name, and otherwise the verdict.
 * @param {{verdict: string | null, mistake?: string | null}} latest
 */
export function outcomeOf({ verdict, mistake }) {
  const named = `mistake.${mistake}`;
  return t(verdict !== "correct" && hasSentence(named) ? named : `outcome.${verdict}`);
}

/**
 * @param {Student} student
 * @param {"learn" | "write" | "check"} part
 * @returns {Summary}
 */
export function summaryOf(student, part) {
  if (part === "learn") {
    const { screen, right, asked } = student.learn;
    const name = `screen.name.${screen}`;
    const count = asked ? t("tile.predicted", { right, asked }) : "";
    return { tone: "", headline: t(hasSentence(name) ? name : "nav.learn"), count };
  }
  const { verdict, attempts } = student[part];
  if (!verdict) return { tone: "", headline: t(`tile.nothing.${part}`), count: "" };
  return {
    tone: PASSES.includes(verdict) ? "good" : "bad",
    headline: outcomeOf(student[part]),
    count: t(part === "write" ? "tile.runs" : "tile.checks", { count: attempts }),
  };
}
