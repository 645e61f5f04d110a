// A judged run in the student's own terms. Each sentence says only what the run shows.
import { topDisk } from "../board/position.js";
import { costOf, duration } from "../learn/counting.js";
import { stackUnder } from "../learn/timeline.js";
import { t } from "../ui/text.js";
import { diagnose } from "./errors.js";
import { jobBlanks, timelineOf } from "./own-run.js";
import { definitionOf } from "./program.js";

/** @import { Timeline } from "../learn/timeline.js" */
/** @import { Blanks } from "../ui/text.js" */
/** @import { Slip } from "./errors.js" */
/** @import { Case, Limits, Recording } from "./recording.js" */

/** @typedef {{code: string, at: number, call: number, details: Blanks}} Fault */

/**
 * @typedef {object} Judgement What /api/judge answers.
 * @property {string} verdict
 * @property {number} case
 * @property {number} legal
 * @property {string | null} mistake
 * @property {Fault | null} fault
 */

/**
 * @typedef {object} Feedback
 * @property {string} verdict
 * @property {string | null} mistake A stable code for the kind of mistake.
 * @property {string} title
 * @property {string[]} sentences
 * @property {string[]} hints Each stronger than the last.
 * @property {number} line The line to mark, or 0.
 * @property {Case[]} cases Those up to the deciding one, which is the last.
 * @property {Timeline | null} timeline Of the deciding case, if the function was called.
 * @property {number} step Where on the timeline the fault shows.
 */

const USUAL_NAMES = ["n", "source", "via", "target"];
const LEGENDARY_DISKS = 64;
const SIZES_LISTED = 4;
/** Mistakes that call for the same advice as another. @type {Record<string, string>} */
const HINTS_OF = {
  call_blocked: "larger_on_smaller",
  call_without_pegs: "unknown_peg",
  no_memory: "too_long",
  too_many_events: "too_long",
  too_much_output: "too_long",
};

/**
 * For a text that failed before its function could be called.
 * @param {Slip} slip
 * @param {Case[]} [cases]
 * @returns {Feedback}
 */
export function slipFeedback({ mistake, line, blanks }, cases = []) {
  const title = line ? t("verdict.errorAt", { line }) : t("verdict.error");
  const sentences = [t(`error.${mistake}`, { line, ...blanks })];
  const nothing = { hints: [], timeline: null, step: 0 };
  return { verdict: "error", mistake, title, sentences, line, cases, ...nothing };
}

/**
 * @param {string} text The program.
 * @param {Recording} recording
 * @param {Judgement | null} judgement Null if the function was never called.
 * @param {Limits} limits
 * @param {string} locale
 * @returns {Feedback}
 */
export function feedbackOn(text, recording, judgement, limits, locale) {
  const cases = recording.cases.slice(0, (judgement?.case ?? 0) + 1);
  const tried = cases[cases.length - 1];
  const timeline = judgement && tried.events.length ? timelineOf(tried, judgement.legal) : null;
  const step = timeline && judgement?.fault ? stepOf(judgement.fault, timeline) : 0;
  if ((judgement?.verdict ?? recording.ending) === "error" && recording.error) {
    return { ...slipFeedback(diagnose(text, recording.error), cases), timeline, step };
  }
  const shown = { cases, timeline, step, line: 0, hints: [] };
  if (!judgement || !timeline) {
    const sentences = [t("fault.before_call"), t(`fault.${recording.ending}`, { ...limits })];
    const title = t("verdict.neverCalled");
    return { ...shown, verdict: "endless", mistake: recording.ending, title, sentences };
  }
  const { verdict, mistake, fault } = judgement;
  const [source, via, target] = tried.pegs;
  const title = t(`verdict.${verdict}`, jobBlanks({ n: tried.disks, source, via, target }));
  if (!fault || !mistake) {
    return { ...shown, verdict, mistake, title, sentences: praise(timeline, locale) };
  }
  const blanks = { ...limits, ...namesIn(text), ...faultBlanks(fault, tried, timeline) };
  const line = lineOf(fault, tried, timeline);
  const sentences = [
    ...(verdict === "endless" ? [] : [t("fault.promise", blanks)]),
    t(`fault.${fault.code}`, blanks),
  ];
  // A disk that never moved has no line.
  if (line && tried.events[fault.at - 1].code === ")" && verdict === "wrong") {
    sentences.push(t("fault.put_there", { line }));
  }
  if (mistake === "fixed_pegs") sentences.unshift(t("fault.fixed_pegs"));
  const ownMove = !timeline.moves && fault.code === "no_moves" && definitionOf(text, "move");
  if (ownMove) sentences.push(t("fault.own_move", { line: ownMove.line }));
  else if (mistake === "printed_only") sentences.push(t("fault.printed_only"));
  const hints = [1, 2].map((level) => t(`hint.${HINTS_OF[mistake] ?? mistake}.${level}`, blanks));
  return { ...shown, verdict, mistake, title, sentences, hints, line };
}

/**
 * @param {Timeline} timeline The tallest tower's.
 * @param {string} locale
 */
function praise({ disks, moves }, locale) {
  const steps = costOf(LEGENDARY_DISKS);
  const legend = { steps: steps.toLocaleString(locale), time: duration(steps, locale, 1) };
  return [t("praise.tried", { disks, moves }), t("praise.legend", legend)];
}

/**
 * What the student calls the four parameters, as the blanks `nName`, `sourceName` and so on.
 * @param {string} text
 */
function namesIn(text) {
  const own = definitionOf(text, "hanoi")?.parameters ?? [];
  return Object.fromEntries(USUAL_NAMES.map((name, place) => [`${name}Name`, own[place] ?? name]));
}

/**
 * @param {Fault} fault
 * @param {Case} tried
 * @param {Timeline} timeline
 * @returns {Blanks}
 */
function faultBlanks({ at, call, details }, { events }, timeline) {
  // A call made after an illegal move is not on the timeline, though it was recorded.
  const job = (timeline.steps[call] ?? timeline.steps[1]).subject.job;
  const count = Number(details.count ?? 0);
  return {
    ...(job && jobBlanks(job)),
    call: events[call - 1].name,
    event: events[at - 1].name,
    line: events[at - 1].line,
    sizes: sizesOnStack(events).slice(0, SIZES_LISTED).join(", "),
    held: t(count ? "fault.held.few" : "fault.held.none", { disks: t("disks", { count }) }),
    ...details,
  };
}

/**
 * The numbers of disks of the calls that never returned, outermost first.
 * @param {Case["events"]} events
 */
function sizesOnStack(events) {
  const stack = [];
  for (const { code } of events) {
    if (code === ")") stack.pop();
    else if (code.endsWith("(")) stack.push(code.slice(0, -4));
  }
  return stack.filter(Boolean);
}

/**
 * A broken promise is best seen just before its call returns, while that is still on the stack.
 * @param {Fault} fault
 * @param {Timeline} timeline
 */
function stepOf({ at }, { steps }) {
  return Math.min(steps[at]?.kind === "return" ? at - 1 : at, steps.length - 1);
}

/**
 * The line of the call or move at fault. For a disk left astray, it is the line of the faulty call
 * itself that last moved the disk, or had it moved: an inner call only did as it was asked.
 * @param {Fault} fault
 * @param {Case} tried
 * @param {Timeline} timeline
 */
function lineOf({ code, at, call, details }, { events }, { steps }) {
  // These show at no event in particular, only somewhere after the last.
  if ((HINTS_OF[code] ?? code) === "too_long") return 0;
  if (events[at - 1].code !== ")") return events[at - 1].line;
  const last = steps
    .slice(call, at)
    .filter(({ move, position }) => move && topDisk(position, move[1]) === details.disk)
    .pop();
  if (!last) return 0;
  return (stackUnder(last.running)[steps[call].subject.depth] ?? last).line;
}
