// A report in the reader's words.
/** @import { Blanks } from "../ui/text.js" */
import { actionButton, element, find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { isSolved } from "./asking.js";
import { patternElement, readAs, say } from "./wording.js";

/** @typedef {{code: string, details: Blanks}} Remark */
/**
 * @typedef {object} Row
 * @property {number} line
 * @property {string} text
 * @property {number | null} step
 * @property {string | null} move
 * @property {"skipped" | "fault" | "waste" | null} mark
 */
/**
 * @typedef {object} Replay The legal `moves` lead on from `position`, reached after `first_step`.
 * @property {string[]} pairs
 * @property {number} first_step
 * @property {string} position
 * @property {string[]} moves
 * @property {Row[]} rows
 * @property {boolean} is_whole
 */
/**
 * @typedef {object} Question A guess that decides the verdict.
 * @property {"disks" | "goal"} option
 * @property {string | number} value What was assumed.
 * @property {{value: string | number}[]} others
 */
/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string} rules
 * @property {number} disks
 * @property {number} moves
 * @property {string} start
 * @property {string} goal
 * @property {number | null} line
 * @property {string | null} text The text at fault.
 * @property {Remark} finding
 * @property {boolean} size_guessed
 * @property {string | null} slip
 * @property {string[]} other_slips Those that print the same moves.
 * @property {Question[]} questions
 * @property {string | null} pattern
 * @property {string} head The start of the text, decoded.
 * @property {Remark[]} notes
 * @property {Record<string, string>} pegs The text's name for each peg.
 * @property {number} skipped_count
 * @property {Replay | null} replay
 */

/**
 * @typedef {object} Actions
 * @property {(option: string, value: string | number) => void} correct Checks again.
 * @property {() => void} askForSize
 */

/**
 * @param {Report} report
 * @param {Actions} actions
 */
export function showVerdict(report, actions) {
  const [question] = report.questions;
  const verdict = question ? "question" : report.verdict;
  find("#result").dataset.verdict = verdict;
  setText(find("#verdict-title"), t(`check.verdict.${verdict}`, { line: report.line ?? 0 }));
  setText(find("#finding"), question ? questionText(question, report) : say(report.finding));
  setText(find("#quote"), report.text ?? "");
  find("#answers").replaceChildren(...(question ? answersTo(question, report, actions) : []));
  find("#notes").replaceChildren(...(question ? [] : notesOf(report, actions)));
  setText(find("#read-as"), readAs(report));
  const { pattern } = report;
  find("#read-by").replaceChildren(
    ...(pattern ? [t("check.readBy"), patternElement(pattern)] : []),
  );
}

/**
 * @param {Question} question
 * @param {Report} report
 */
function questionText({ option, value }, { pegs }) {
  return t(`check.ask.${option}`, option === "goal" ? { peg: pegs[value] } : { count: value });
}

/**
 * @param {Question} question
 * @param {Report} report
 * @param {Actions} actions
 */
function answersTo({ option, value, others }, { pegs }, { correct, askForSize }) {
  const answers = [value, ...others.map((other) => other.value)].map((each) => {
    const label =
      option === "goal" ? t("check.answer.goal", { peg: pegs[each] }) : t("disks", { count: each });
    return actionButton(() => correct(option, each), label);
  });
  return option === "goal"
    ? answers
    : [...answers, actionButton(askForSize, t("check.answer.size"))];
}

/**
 * @param {Report} report
 * @param {Actions} actions
 */
function notesOf(report, { correct, askForSize }) {
  const notes = report.notes.map((note) => {
    const item = element("li", {}, say(note));
    const { option, value } = note.details;
    const label = t(`check.retry.${option === "goal" ? "goal" : "other"}`);
    if (option) item.append(actionButton(() => correct(String(option), value), label));
    return item;
  });
  // A solver that leaves out a disk prints a right answer to a smaller puzzle.
  if (report.size_guessed && isSolved(report)) {
    const words = t("check.sizeGuessed", { size: t("disks", { count: report.disks }) });
    notes.unshift(element("li", {}, words, actionButton(askForSize, t("check.retry.size"))));
  }
  const slips = (report.slip ? [report.slip, ...report.other_slips] : []).map((slip, index) => {
    const title = element("strong", {}, t(index ? "check.slip.or" : "check.slip"));
    return element("li", { class: "notice" }, title, t(`check.slip.${slip}`));
  });
  return [...slips, ...notes];
}
