// A text cut into the words, numbers and signs that a person can point at.

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {number} start Its place in the text.
 * @property {"word" | "number" | "sign" | "lineEnd"} kind
 * @property {boolean} isAfterSpace
 */

/** One character of a script that puts no spaces between words, or one emoji. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]`;
const SPACED_WORD = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+`;
// To the checker, Markdown's asterisks and backquotes are spaces.
const SPACE = /[^\S\n]|[*`]/;
const SIGN = "[^\\s*`]";

export const MOST_PEGS = 4;
// Of a name in an unspaced script, on either side of the character that was pointed at.
const MORE_CHARACTERS = [0, 1, 2];
// Enough moves to show every name, and few enough to search once for each length of the two.
const NEARBY_CHARACTERS = 2000;

/**
 * In an unspaced script each character is a word, except within the given names.
 * @param {string} text
 * @param {string[]} [names]
 * @returns {Token[]}
 */
export function tokensOf(text, names = []) {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  const word = [...longestFirst, UNSPACED, SPACED_WORD].join("|");
  const token = new RegExp(String.raw`(${word})|(\p{Nd}+)|(\n)|${SIGN}`, "gu");
  return [...text.matchAll(token)].map((found) => ({
    text: found[0],
    start: found.index,
    kind: found[1] ? "word" : found[2] ? "number" : found[3] ? "lineEnd" : "sign",
    isAfterSpace: SPACE.test(text.charAt(found.index - 1)),
  }));
}

/**
 * A token for each of its characters, for pegs that are glued together, as in "AC".
 * @param {Token} token
 * @returns {Token[]}
 */
export function spelt({ text, start, kind, isAfterSpace }) {
  return [...text.matchAll(/.\p{M}*|\n/gu)].map((found) => ({
    text: found[0],
    start: start + found.index,
    kind,
    isAfterSpace: isAfterSpace && found.index === 0,
  }));
}

/** @param {Token} token */
export const mayBePeg = ({ kind }) => kind === "word" || kind === "number";

/**
 * The text cut so that each of the two pegs, and each peg on a line like theirs, is one token.
 * @param {string} text
 * @param {Token} first
 * @param {Token} second
 */
export function tokensRound(text, first, second) {
  const tokens = tokensOf(text, unspacedNames(text, first, second));
  const glued = [first, second].flatMap((peg) => {
    const whole = tokens[indexOfPlace(tokens, peg.start)];
    return whole.text === peg.text || isUnspaced(peg.text) ? [] : [whole];
  });
  /** @param {Token} token */
  const isGlued = ({ kind, text }) =>
    glued.some((other) => other.kind === kind && other.text.length === text.length);
  return tokens.flatMap((token) => (isGlued(token) ? spelt(token) : [token]));
}

/**
 * Which token covers this place in the text.
 * @param {Token[]} tokens
 * @param {number} place
 */
export const indexOfPlace = (tokens, place) =>
  tokens.findIndex(({ start, text }) => place < start + text.length);

/** @param {string} text */
const isUnspaced = (text) => new RegExp(`^${UNSPACED}+$`, "u").test(text);

/**
 * A person points at one character of "左边", and nothing marks where that name ends. So try each
 * length for both pegs, and keep the shortest under which the most moves appear.
 * @param {string} text
 * @param {Token} first
 * @param {Token} second
 */
function unspacedNames(text, first, second) {
  const name = `(${UNSPACED}{1,4}?)`;
  const nearby = text.slice(
    Math.max(first.start - NEARBY_CHARACTERS, 0),
    second.start + NEARBY_CHARACTERS,
  );
  let best = { moves: 0, length: 0, names: /** @type {string[]} */ ([]) };
  for (const [start, firstEnd] of spansRound(text, first)) {
    for (const [secondStart, end] of spansRound(text, second)) {
      if (secondStart < firstEnd) continue;
      const before = start ? loosely(text[start - 1]) : "^";
      const between = loosely(text.slice(firstEnd, secondStart));
      const after = isUnspaced(text.charAt(end)) ? text[end] : `(?!${UNSPACED})`;
      const moves = [...nearby.matchAll(new RegExp(before + name + between + name + after, "gmu"))];
      const names = [...new Set(moves.flatMap((move) => move.slice(1)))];
      const length = firstEnd - start + end - secondStart;
      const isBetter = (moves.length - best.moves || best.length - length) > 0;
      if (isBetter && names.length <= MOST_PEGS) best = { moves: moves.length, length, names };
    }
  }
  return best.names;
}

/**
 * Where a name that includes this character could start and end.
 * @param {string} text
 * @param {Token} peg
 */
function spansRound(text, peg) {
  const end = peg.start + peg.text.length;
  return MORE_CHARACTERS.flatMap((before) =>
    MORE_CHARACTERS.map((after) => [peg.start - before, end + after]),
  ).filter(([from, to]) => from >= 0 && to <= text.length && isUnspaced(text.slice(from, to)));
}

/**
 * An expression for this very text, but with any numbers in it.
 * @param {string} text
 */
function loosely(text) {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return escaped.replace(/\d+/g, String.raw`\d+`).replace("\n", "^");
}
