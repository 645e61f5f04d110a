// The function with its base case, its calls and its moves left open.

const PEGS = ["source", "via", "target"];
/** What each kind of blank can take. Wrong choices are among them. @type {Record<string, string[]>} */
export const CHOICES = { base: ["0", "1", "2"], size: ["n", "n - 1", "1"], peg: PEGS };
/** Every choice, as the two rows of buttons have them. */
export const PIECES = [PEGS, ["0", "1", "2", "n", "n - 1"]];

export const TEMPLATE = `\
def hanoi(n, source, via, target):
    if n == {base}:
        move({peg}, {peg})
    else:
        hanoi({size}, {peg}, {peg}, {peg})
        move({peg}, {peg})
        hanoi({size}, {peg}, {peg}, {peg})
`;
export const BLANK = /\{(\w+)\}/g;
export const KINDS = [...TEMPLATE.matchAll(BLANK)].map((match) => match[1]);
const OF_A_MOVE = ["moveFrom", "moveTo"];
const OF_A_CALL = ["size", "callFrom", "callVia", "callTo"];
/** What each blank asks for. */
export const ASKS = ["base", ...OF_A_MOVE, ...OF_A_CALL, ...OF_A_MOVE, ...OF_A_CALL];

/** @typedef {(string | null)[]} Filling A choice for each blank. */

/**
 * What was stored, without anything that is no choice for its blank.
 * @param {unknown} stored
 * @returns {Filling}
 */
export function fillingFrom(stored) {
  const values = Array.isArray(stored) ? stored : [];
  return KINDS.map((kind, place) => (CHOICES[kind].includes(values[place]) ? values[place] : null));
}

/**
 * The next empty blank, going round; -1 once all are filled.
 * @param {Filling} filling
 * @param {number} place
 */
export function nextBlank(filling, place) {
  const later = filling.indexOf(null, place);
  return later >= 0 ? later : filling.indexOf(null);
}

/**
 * @param {Filling} filling An empty blank becomes three underscores.
 */
export function programOf(filling) {
  let place = 0;
  return TEMPLATE.replace(BLANK, () => filling[place++] ?? "___");
}
