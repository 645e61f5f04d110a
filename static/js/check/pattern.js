// From one move that a person has pointed at, to patterns for the checker.
//
// The pegs and what stands between them are the move's core. Wherever else the text has that core,
// there may be a move, or a prompt or a plan that only looks like one. The words round the core
// tell these apart, but a word there may also vary among true moves, as "small" and "large" do.
// So each group of places that share some of those words gives a pattern, and the checker's
// verdicts choose among them.
import { indexOfPlace, MOST_PEGS, tokensRound } from "./tokens.js";

/** @import { Token } from "./tokens.js" */

/**
 * @typedef {object} Place Somewhere that has the core.
 * @property {number} at The token of its first peg.
 * @property {number} before How many tokens before the core are as in the move pointed at.
 * @property {number} after The same after the core.
 */

const MOST_PATTERNS = 4;
const MOST_TOKENS_BESIDE = 12;
const BLANK = /(\{(?:from|to|disk|_)\})/;
const [OPENING, CLOSING, SEPARATORS] = ["([{", ")]}", ".,;:|。，；、"];

/**
 * The patterns worth trying, the one that takes the most of the text first.
 * @param {string} text The start of the output.
 * @param {Token} from
 * @param {Token} to
 * @returns {string[]}
 */
export function patternsFor(text, from, to) {
  const move = new Move(text, from, to);
  const groups = move.groups();
  const patterns = groups.map((group) => move.patternOf(group));
  const looser = move.withAnyMiddle();
  if (looser && linesLike(looser, text) > groups[0].length) patterns.unshift(looser);
  return [...new Set(patterns)].slice(0, MOST_PATTERNS);
}

/**
 * A pattern's literal parts, with a blank such as "{from}" between each two.
 * @param {string} pattern
 */
export const partsOf = (pattern) => pattern.split(BLANK);

/**
 * How many lines have the pattern's literal parts in order. Only the checker knows if they match.
 * @param {string} pattern
 * @param {string} text
 */
export function linesLike(pattern, text) {
  const words = partsOf(pattern.toLowerCase())
    .filter((part) => !BLANK.test(part))
    .flatMap((part) => part.match(/\S+/g) ?? []);
  /** @param {string} line */
  function hasWords(line) {
    let place = 0;
    return words.every((word) => {
      const found = line.indexOf(word, place);
      place = found + word.length;
      return found >= 0;
    });
  }
  return text.toLowerCase().split("\n").filter(hasWords).length;
}

/** The move that was pointed at, among the tokens of its text. */
class Move {
  #tokens;
  /** What must be equal for two tokens to be alike. All numbers are. */
  #shapes;
  #first;
  #second;
  #isTargetFirst;

  /**
   * @param {string} text
   * @param {Token} from
   * @param {Token} to
   */
  constructor(text, from, to) {
    this.#isTargetFirst = to.start < from.start;
    const [first, second] = this.#isTargetFirst ? [to, from] : [from, to];
    /** @type {Token} */
    const edge = { text: "\n", start: -1, kind: "lineEnd", isAfterSpace: false };
    this.#tokens = [edge, ...tokensRound(text, first, second), edge];
    this.#shapes = this.#tokens.map(({ kind, text }) =>
      kind === "number" ? 0 : text.toLowerCase(),
    );
    this.#first = indexOfPlace(this.#tokens, first.start);
    this.#second = indexOfPlace(this.#tokens, second.start);
  }

  /** The groups of places that could be all the moves, largest first. There is at least one. */
  groups() {
    const places = this.#places();
    const names = this.#commonestNames(places);
    const groups = this.#reachesBefore(names).flatMap((before) =>
      this.#reachesAfter(names).map((after) =>
        places.filter((place) => place.before >= before && place.after >= after),
      ),
    );
    groups.sort((a, b) => b.length - a.length);
    const likely = groups.filter(
      (group) => group.length > 1 && new Set(this.#namesIn(group)).size <= MOST_PEGS,
    );
    return likely.length ? likely : [groups[groups.length - 1]];
  }

  /**
   * All that the group's places share.
   * @param {Place[]} group
   */
  patternOf(group) {
    let start = this.#first - Math.min(...group.map(({ before }) => before));
    let end = this.#second + Math.min(...group.map(({ after }) => after));
    const disk = range(start, end).find((index) => this.#isDisk(index, group));
    // Two moves on a line may share the sign between them, and one match would take it from the next.
    /** @type {(index: number, brackets: string) => boolean} */
    const isFirm = (index, brackets) =>
      [this.#first, this.#second, disk].includes(index) ||
      ["word", "lineEnd"].includes(this.#tokens[index].kind) ||
      brackets.includes(this.#tokens[index].text);
    while (!isFirm(start, OPENING)) start += 1;
    while (!isFirm(end, CLOSING)) end -= 1;
    return this.#written(start, end, disk);
  }

  /** For words that vary between the pegs, as in "from A take the small disk to C". */
  withAnyMiddle() {
    const [first, second] = [this.#first, this.#second];
    if (second - first < 3 || this.#tokens[first - 1].kind === "lineEnd") return null;
    return `${this.#written(first - 1, first)}{_}${this.#written(second - 1, second)}`;
  }

  /** @returns {Place[]} */
  #places() {
    const length = this.#second - this.#first;
    const middle = range(1, length - 1);
    return range(1, this.#tokens.length - length - 2)
      .filter(
        (at) =>
          this.#tokens[at].kind === this.#tokens[this.#first].kind &&
          this.#tokens[at + length].kind === this.#tokens[this.#second].kind &&
          middle.every(
            (offset) => this.#shapes[at + offset] === this.#shapes[this.#first + offset],
          ),
      )
      .map((at) => ({
        at,
        before: this.#countAlike(at, this.#first, -1),
        after: this.#countAlike(at + length, this.#second, 1),
      }));
  }

  /**
   * Going outward from two pegs, as far as the end of the line.
   * @param {number} one
   * @param {number} other
   * @param {1 | -1} way
   */
  #countAlike(one, other, way) {
    for (let count = 1; count <= MOST_TOKENS_BESIDE; count++) {
      const shape = this.#shapes[one + count * way];
      if (shape !== this.#shapes[other + count * way]) return count - 1;
      if (shape === "\n") return count;
    }
    return MOST_TOKENS_BESIDE;
  }

  /**
   * How many tokens before the core may tell moves from other text. Punctuation may not, and nor
   * may a neighbouring move: either would set apart only the first move of a list.
   * @param {string[]} names
   */
  #reachesBefore(names) {
    const reaches = [0];
    for (const count of range(1, this.#countAlike(this.#first, this.#first, -1))) {
      const { kind, text } = this.#tokens[this.#first - count];
      if (kind === "word" && names.includes(text)) break;
      if (OPENING.includes(text)) return [...reaches, count];
      if (kind !== "sign") reaches.push(count);
    }
    return reaches;
  }

  /**
   * The same after the core, where it ends with the clause.
   * @param {string[]} names
   */
  #reachesAfter(names) {
    const reaches = [0];
    for (const count of range(1, this.#countAlike(this.#second, this.#second, 1))) {
      const { kind, text } = this.#tokens[this.#second + count];
      if (SEPARATORS.includes(text) || (kind === "word" && names.includes(text))) break;
      if (CLOSING.includes(text)) return [...reaches, count];
      if (kind === "word" || kind === "lineEnd") reaches.push(count);
    }
    return reaches;
  }

  /** @param {Place[]} places */
  #namesIn(places) {
    const length = this.#second - this.#first;
    return places.flatMap(({ at }) => [this.#tokens[at].text, this.#tokens[at + length].text]);
  }

  /** @param {Place[]} places */
  #commonestNames(places) {
    const counts = new Map();
    for (const name of this.#namesIn(places)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, 3);
  }

  /**
   * A recursive solver, right or wrong, moves its smallest disk on every other move and on no
   * others. No step number or time does that. Any other number is left unread, which blames nobody.
   * @param {number} index
   * @param {Place[]} group
   */
  #isDisk(index, group) {
    if (this.#tokens[index].kind !== "number" || group.length < 3) return false;
    if (index === this.#first || index === this.#second) return false;
    const numbers = group.map(({ at }) => this.#tokens[at + index - this.#first].text);
    return numbers.every((number, step) => (number === numbers[0]) === (step % 2 === 0));
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} [disk]
   */
  #written(start, end, disk) {
    const [from, to] = this.#isTargetFirst
      ? [this.#second, this.#first]
      : [this.#first, this.#second];
    const blanks = new Map([
      [from, "{from}"],
      [to, "{to}"],
      [disk, "{disk}"],
    ]);
    let [pattern, literal] = ["", ""];
    // A pattern has no way to spell a blank's own name, so "anything" stands for it.
    const spelt = () => literal.replace(new RegExp(BLANK, "gi"), "{_}");
    for (const index of range(start, end)) {
      const { kind, text, isAfterSpace } = this.#tokens[index];
      const blank = blanks.get(index) ?? (kind === "number" ? "{_}" : "");
      literal += (isAfterSpace ? " " : "") + (blank ? "" : text);
      if (blank) [pattern, literal] = [pattern + spelt() + blank, ""];
    }
    return (pattern + spelt()).replace(/^ | (?=\n)|(\n) /g, "$1");
  }
}

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, offset) => first + offset);
