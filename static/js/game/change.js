// What happened between two states of a game, for those who draw it or sound it.
import { afterMove, moveBetween, reversed } from "../board/position.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Change
 * @property {boolean} hasMoved Whether the board or its count is different.
 * @property {string | null} move The one move or tower move that did it, if one did.
 * @property {boolean} isLargestHome Whether that move brought the largest disk to its goal.
 * @property {boolean} hasFinished Whether a round has just been solved.
 */

/**
 * @param {State} before
 * @param {State} now
 * @returns {Change}
 */
export function changeBetween(before, now) {
  const hasMoved = now.position !== before.position || now.steps !== before.steps;
  const [last, undone] = [now.done[0], now.undone[0]];
  const likely = now.steps > before.steps ? last : undone && reversed(undone);
  const fits = hasMoved && likely && afterMove(before.position, likely) === now.position;
  const move = fits ? likely : moveBetween(before.position, now.position);
  /** @param {State} state */
  const isHome = ({ position, goal }) => position.at(-1) === goal.at(-1);
  return {
    hasMoved,
    move,
    isLargestHome: move !== null && now.steps > before.steps && isHome(now) && !isHome(before),
    hasFinished: now.status !== "playing" && hasMoved,
  };
}
