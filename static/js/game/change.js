// What happened between two states of a game, for those who draw it or sound it.
import { afterMove, moveBetween, reversed } from "../board/position.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Change
 * @property {boolean} hasMoved Whether the board or its count is different.
 * @property {string | null} move The one move or tower move that did it, if one did.
 * @property {boolean} isLargestHome Whether that move brought the largest disk to its goal.
 * @property {number} cost How many steps the moves added to the best total that was still possible.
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
  const isOnward =
    now.steps > before.steps && now.undos === before.undos && now.start === before.start;
  const likely = now.steps > before.steps ? last : undone && reversed(undone);
  const fits = hasMoved && likely && afterMove(before.position, likely) === now.position;
  const move = fits ? likely : moveBetween(before.position, now.position);
  /** @param {State} state */
  const isHome = ({ position, goal }) => position.at(-1) === goal.at(-1);
  return {
    hasMoved,
    move,
    isLargestHome: move !== null && isOnward && isHome(now) && !isHome(before),
    cost: isOnward ? now.steps + now.remaining - before.steps - before.remaining : 0,
    hasFinished: now.status !== "playing" && hasMoved,
  };
}
