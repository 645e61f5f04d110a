// What predict mode asks. Each wrong choice is a mistake that beginners make, with its own reply.
import { t } from "../ui/text.js";
import { blanksOf } from "./story.js";
import { jobOf, siteOf } from "./textbook.js";
import { nameOf } from "./timeline.js";

/** @import { Job, Step, Timeline } from "./timeline.js" */

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {{text: string, mistake: string | null}[]} choices
 * @property {number} answeredAt The step that shows the answer.
 */

/** @typedef {{right: number, answered: number[]}} Score `answered` has each `answeredAt` once. */

/** @type {Score} */
export const NO_SCORE = { right: 0, answered: [] };

/**
 * Only the first answer to a question counts.
 * @param {Score} score
 * @param {Question} question
 * @param {boolean} isRight
 * @returns {Score}
 */
export function scored(score, { answeredAt }, isRight) {
  if (score.answered.includes(answeredAt)) return score;
  return { right: score.right + Number(isRight), answered: [...score.answered, answeredAt] };
}

/**
 * The question to ask before leaving a step, if a call or a move comes next. The outermost call is
 * never asked for, as it stands in the listing.
 * @param {Timeline} timeline
 * @param {Step} step
 * @returns {Question | null}
 */
export function questionAfter({ steps, disks }, { index, kind, running }) {
  const next = steps[index + 1];
  // A "task" step gives away the move after it, so that move is asked for before the task.
  if (!running || next.kind === "return" || kind === "task") return null;
  const job = jobOf(running);
  const ownMove = job.n === 1 ? "base" : "own";
  const blanks = blanksOf(running);
  const choices = choicesAt(next.kind === "call" ? siteOf(next.subject) : ownMove, job).map(
    ([text, mistake]) => ({ text, mistake: mistake ? t(`mistake.${mistake}`, blanks) : null }),
  );
  // The right choice changes place between questions, but alike on every screen in a class.
  const shift = Math.floor(Math.abs(Math.sin(index + disks)) * 1000) % choices.length;
  return {
    prompt: t("predict.ask", blanks),
    choices: [...choices.slice(shift), ...choices.slice(0, shift)],
    answeredAt: next.kind === "task" ? next.index + 1 : next.index,
  };
}

/**
 * @param {string} site The line that runs next.
 * @param {Job} job
 * @returns {[text: string, mistake?: string][]}
 */
function choicesAt(site, { n, source, via, target }) {
  /** @type {(size: number, ...pegs: string[]) => string} */
  const call = (size, ...pegs) =>
    nameOf({ n: size, source: pegs[0], via: pegs[1], target: pegs[2] });
  /** @param {string} to */
  const move = (to) => t("predict.move", { n, to });
  const leave = t("predict.return");
  switch (site) {
    case "base":
      return [
        [move(target)],
        [move(via), "spare"],
        [call(0, source, target, via), "base"],
        [leave, "unmoved"],
      ];
    case "first":
      return [
        [call(n - 1, source, target, via)],
        [move(target), "covered"],
        [call(n - 1, source, via, target), "blocks"],
        [call(n, source, target, via), "endless"],
      ];
    case "own":
      return [
        [move(target)],
        [move(via), "spare"],
        [call(n - 1, via, source, target), "blocks"],
        [leave, "unmoved"],
      ];
    default:
      return [
        [call(n - 1, via, source, target)],
        [call(n - 1, source, via, target), "movedAside"],
        [call(n - 1, via, target, source), "target"],
        [leave, "unfinished"],
      ];
  }
}
