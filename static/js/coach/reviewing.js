// Where a review stands while its game goes on, as pure functions over one value.

/**
 * @typedef {{step: number, cost: number, better: string | null}} Waste
 * @typedef {{step: number, from: string, to: string, disks: number}} TowerMove
 * @typedef {object} Round See docs/protocol.md.
 * @property {string} rules
 * @property {string} start
 * @property {string} goal
 * @property {string[]} moves
 * @property {TowerMove[]} towers
 * @property {boolean} solved
 * @property {number} minimum
 * @typedef {Round & {distances: number[], wasted: Waste[], shortest: string[] | null}} Review
 */

/**
 * @typedef {object} Reviewing
 * @property {number | null} round Its index, once the rounds are known.
 * @property {Review | null} shown
 * @property {number | null} heldAt The step that the reader has gone back to, if they have.
 * @property {boolean} isOutdated Whether the player has undone moves that are on view.
 * @property {boolean} wantsBetter
 * @property {string} heardOf The last state of the game that the review was fetched for.
 */

/** @type {Reviewing} */
export const UNOPENED = {
  round: null,
  shown: null,
  heldAt: null,
  isOutdated: false,
  wantsBetter: false,
  heardOf: "",
};

/**
 * Stay with the chosen round if it still exists. At first, take the last that has moves.
 * @param {Reviewing} reviewing
 * @param {{moves: string[]}[]} rounds
 * @returns {Reviewing & {round: number}}
 */
export function withRounds(reviewing, rounds) {
  const last = rounds.length - 1;
  const played = rounds.map(({ moves }) => moves.length > 0).lastIndexOf(true);
  return { ...reviewing, round: Math.min(reviewing.round ?? (played < 0 ? last : played), last) };
}

/**
 * At the last move the view goes along with the game. Rewound, it stays put, even if the player
 * undoes the move on view.
 * @param {Reviewing} reviewing
 * @param {Review} fresh
 * @param {number} step The one on view.
 * @returns {Reviewing}
 */
export function withReview(reviewing, fresh, step) {
  const { shown, heldAt } = reviewing;
  const isRewound = shown !== null && (step < shown.moves.length || step === heldAt);
  const isOutdated =
    isRewound && shown.moves.slice(0, step).some((move, at) => move !== fresh.moves[at]);
  return {
    ...reviewing,
    shown: isOutdated ? shown : fresh,
    heldAt: isRewound ? step : null,
    isOutdated,
  };
}
