// What a run did, gathered from the worker's messages and kept within the limits. The program can
// forge those messages, so nothing in them is trusted to have its type or a sane size.

/** @typedef {{type: string, message: string, line: number}} PythonError */

/**
 * @typedef {{kind: "started" | "broken" | "case"}
 *   | {kind: "event", code: string, name?: string, line?: number}
 *   | {kind: "output", text: string, bytes: number}
 *   | {kind: "stop", ending: string, error?: PythonError}} Message
 */

/**
 * @typedef {object} Recorded One call, move or return.
 * @property {string} code As the engine reads it: "2ABC(", "(", "AC" or ")".
 * @property {string} name The call as the student would write it.
 * @property {number} line
 */

/**
 * @typedef {object} Case
 * @property {number} disks
 * @property {string} pegs Source, via and target.
 * @property {Recorded[]} events
 * @property {string} output Its beginning.
 * @property {number} outputBytes
 */

/**
 * @typedef {object} Limits
 * @property {number} characters
 * @property {number} seconds
 * @property {number} depth
 * @property {number} eventsPerCase
 * @property {number} eventsPerRun
 * @property {number} outputBytes
 */

const TALLEST = 8;
const EVERY_ORDER = ["ABC", "BCA", "CAB", "ACB", "BAC", "CBA"];
export const OUTPUT_KEPT = 4000;
const LONGEST_TEXT = 200;

/**
 * Smallest first. Small towers try every order of the pegs, so that fixed letters cannot pass.
 * @type {[disks: number, pegs: string][]}
 */
export const CASES = Array.from({ length: TALLEST }, (_, index) => index + 1).flatMap((disks) => {
  const orders = EVERY_ORDER.slice(0, disks <= 3 ? 6 : disks <= 5 ? 2 : 1);
  return orders.map((pegs) => /** @type {[number, string]} */ ([disks, pegs]));
});

/** @param {unknown} value */
const short = (value) => String(value ?? "").slice(0, LONGEST_TEXT);

/**
 * The call or move that a code stands for, as the student would write it.
 * @param {string} code
 */
function plainName(code) {
  if (code === ")") return "";
  if (!code.endsWith("(")) return `move(${code[0]}, ${code[1]})`;
  return `hanoi(${[code.slice(0, -4), ...code.slice(-4, -1)].join(", ")})`;
}

export class Recording {
  /** @type {Case[]} */
  cases = [];
  /** How the last case ended, once it has. @type {string | null} */
  ending = null;
  /** @type {PythonError | null} */
  error = null;
  #events = 0;
  #limits;

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @param {Message} message */
  take(message) {
    if (this.ending) return;
    const current = this.cases.at(-1);
    if (message.kind === "case" && this.cases.length < CASES.length) {
      const [disks, pegs] = CASES[this.cases.length];
      this.cases.push({ disks, pegs, events: [], output: "", outputBytes: 0 });
    } else if (message.kind === "event" && current) {
      const { eventsPerCase, eventsPerRun } = this.#limits;
      if (current.events.length >= eventsPerCase || ++this.#events > eventsPerRun) {
        return this.stop("too_many_events");
      }
      const code = short(message.code);
      const name = short(message.name) || plainName(code);
      current.events.push({ code, name, line: Number(message.line) || 0 });
    } else if (message.kind === "output" && current) {
      current.output = (current.output + message.text).slice(0, OUTPUT_KEPT);
      current.outputBytes += Number(message.bytes);
      if (current.outputBytes > this.#limits.outputBytes) this.stop("too_much_output");
    } else if (message.kind === "stop") {
      const { type, message: text, line } = message.error ?? {};
      if (type) this.error = { type: short(type), message: short(text), line: Number(line) || 0 };
      this.stop(short(message.ending));
    }
  }

  /** @param {string} ending */
  stop(ending) {
    this.ending ??= ending;
  }

  /** Whether the function was called at all, or the text failed before that. */
  get hasCalls() {
    return Boolean(this.cases[0]?.events.length);
  }

  /** The body for /api/judge. It has no code, names or output. */
  forJudging() {
    const last = this.cases.length - 1;
    return {
      cases: this.cases.map(({ disks, pegs, events, outputBytes }, place) => ({
        events: events.map(({ code }) => code).join(" ") || `${disks}${pegs}(`,
        ending: place === last ? this.ending : "returned",
        printed: outputBytes > 0,
      })),
    };
  }
}
