// How each goal of the stack stands on the board.
import { moveOf, topDisk, towerOn } from "../board/position.js";

/** @typedef {{disks: number, peg: string, largest_on: string}} Goal Disks 1 to `disks` to `peg`. */
/** @typedef {"home" | "free" | "tower" | "covered" | "taken" | "coveredAndTaken"} Standing */

/**
 * The goals, down to the first that a single move or tower move reaches, and that move.
 * @param {Goal[]} goals Outermost first.
 * @param {string} position
 * @param {number} lift The most disks that the player moves as one.
 */
export function readGoals(goals, position, lift) {
  const all = goals.map((goal) => ({ ...goal, standing: standingOf(goal, position, lift) }));
  const steps = all.slice(
    0,
    all.findIndex(({ standing }) => standing === "tower") + 1 || undefined,
  );
  const last = steps.at(-1);
  const move =
    last && moveOf(last.largest_on, last.peg, last.standing === "tower" ? last.disks : 1);
  return { steps, move };
}

/**
 * @param {Goal} goal
 * @param {string} position
 * @param {number} lift
 * @returns {Standing}
 */
function standingOf({ disks, peg, largest_on }, position, lift) {
  if (largest_on === peg) return "home";
  if (disks > 1 && disks <= Math.min(lift, towerOn(position, largest_on))) return "tower";
  const isCovered = topDisk(position, largest_on) < disks;
  const isTaken = position.slice(0, disks - 1).includes(peg);
  if (isCovered) return isTaken ? "coveredAndTaken" : "covered";
  return isTaken ? "taken" : "free";
}
