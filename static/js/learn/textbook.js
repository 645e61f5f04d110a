// The textbook function's run, as /api/trace gives it.
import { nameOf, unfold } from "./timeline.js";

/** @import { Call, Job, Kind } from "./timeline.js" */

/** @typedef {{kind: Kind, call: [number, string, string, string], line: string | null}} TraceEvent */
/** @typedef {{disks: number, events: TraceEvent[]}} Trace */

/** @param {Trace} trace */
export function timelineOf({ disks, events }) {
  return unfold(
    "A".repeat(disks),
    events.map(({ kind, call: [n, source, via, target] }) => {
      const job = { n, source, via, target };
      if (kind === "call") return { kind, name: nameOf(job), job };
      return kind === "return" ? { kind } : { kind, move: source + target };
    }),
  );
}

/**
 * Every call of the textbook function has a job.
 * @param {Call} call
 */
export const jobOf = (call) => /** @type {Job} */ (call.job);

/**
 * Which line of the listing makes a call.
 * @param {Call} call
 */
export function siteOf(call) {
  if (!call.caller) return "main";
  return call.caller.inner[0] === call ? "first" : "second";
}

/**
 * The lines that the trace has printed by a step.
 * @param {Trace} trace
 * @param {number} step
 */
export const printedBy = ({ events }, step) => events.slice(0, step).filter(({ line }) => line);
