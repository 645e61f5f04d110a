// Which controls a racer has in the bar under the board, and which in its menu.

/** @import { Phase } from "./standings.js" */

/**
 * @param {Phase} phase
 * @param {boolean} hasRematch Whether someone has offered one.
 * @returns {{bar: string[], menu: string[]}}
 */
export function planRaceToolbar(phase, hasRematch) {
  const always = ["daily", "games", "sound", "howTo"];
  if (phase === "finished") return { bar: ["rematch", "invite", "new"], menu: always };
  if (phase === "waiting") {
    return { bar: [...(hasRematch ? ["rematch"] : []), "invite", "new"], menu: always };
  }
  // The first three never move under a racer's finger.
  const [fourth, other] = hasRematch ? ["rematch", "invite"] : ["invite", "rematch"];
  return { bar: ["undo", "redo", "restart", fourth], menu: [other, "new", ...always] };
}
