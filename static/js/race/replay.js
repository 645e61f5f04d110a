// The racers' runs so far, kept so that each can be shown as it stood at any time after its start.

/**
 * @typedef {object} Moment Where a racer stood after a command.
 * @property {number} seq
 * @property {number} ms The time since their own start.
 * @property {string} position
 * @property {number} steps
 * @property {number} remaining The fewest moves to the goal.
 */

export class Runs {
  /** By game, and in order of `seq`. @type {Map<string, Moment[]>} */
  #moments = new Map();
  #start;

  /** @param {{start: string, minimum: number}} puzzle */
  constructor({ start, minimum }) {
    this.#start = { seq: 0, ms: 0, position: start, steps: 0, remaining: minimum };
  }

  /**
   * Take in a racer's latest moment, as heard live.
   * @param {string} game
   * @param {Moment} latest
   */
  extend(game, { seq, ms, position, steps, remaining }) {
    const known = this.#of(game);
    if (seq > known[known.length - 1].seq) known.push({ seq, ms, position, steps, remaining });
  }

  /**
   * Take in a run from its first command on, as stored. What was heard since then is kept.
   * @param {string} game
   * @param {Moment[]} stored
   */
  fill(game, stored) {
    const later = this.#of(game).filter(({ seq }) => seq > stored.length);
    this.#moments.set(game, [this.#start, ...stored, ...later]);
  }

  /**
   * @param {string} game
   * @param {number} ms
   */
  at(game, ms) {
    const known = this.#of(game);
    let [low, high] = [0, known.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (known[middle].ms <= ms) low = middle;
      else high = middle - 1;
    }
    return known[low];
  }

  /** @param {string} game */
  #of(game) {
    const known = this.#moments.get(game) ?? [this.#start];
    this.#moments.set(game, known);
    return known;
  }
}
