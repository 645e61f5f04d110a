// Which controls stand in the bar under the board, and which wait in its menu.
import { isTower } from "../board/position.js";

/** @import { State } from "../game/state.js" */

/**
 * @typedef {object} Situation
 * @property {State} state
 * @property {"player" | "watcher"} role
 * @property {boolean} isTeacher
 * @property {boolean} isGone
 * @property {boolean} wantsHelp Whether Help has been pressed.
 * @property {number} slots How many controls fit beside the menu's button.
 */

/**
 * @param {Situation} situation
 * @returns {{bar: string[], menu: string[]}} The controls' names.
 */
export function planToolbar({ state, role, isTeacher, isGone, wantsHelp, slots }) {
  if (isGone) return { bar: ["new", "games", "howTo"], menu: [] };
  const isPlayer = role === "player";
  const isPlaying = state.status === "playing";
  const hasHelp = isPlaying && (state.hints || isTeacher);
  if (wantsHelp && hasHelp) {
    const why = state.rules === "classic" && isTower(state.goal);
    const bar = { undo: isPlayer, hint: isPlayer, why, solution: true, closeHelp: true };
    return { bar: offered(bar), menu: [] };
  }
  const mostNeededFirst = offered({
    wall: isTeacher,
    own: !isPlayer && !isTeacher,
    next: isPlayer && state.can_next,
    undo: isPlayer && isPlaying,
    restart: isPlayer,
    help: hasHelp,
    towers: isPlayer && isPlaying && state.lift > 1,
    share: true,
    redo: isPlayer && isPlaying,
    race: !isTeacher,
    review: true,
    new: true,
  });
  const menu = [...mostNeededFirst.slice(slots), "daily", "games", "sound", "howTo"];
  return { bar: mostNeededFirst.slice(0, slots), menu };
}

/** @param {Record<string, boolean>} controls */
const offered = (controls) => Object.keys(controls).filter((name) => controls[name]);
