import { t } from "../ui/text.js";
import { disksMoved, disksOn, topDisk } from "./position.js";

/**
 * @param {string} position
 * @param {string} peg
 */
export function describePeg(position, peg) {
  const disks = disksOn(position, peg);
  if (!disks.length) return t("peg.empty", { peg });
  return t("peg.holds", { peg, count: disks.length, disks: disks.join(", ") });
}

/**
 * The blanks for a sentence about a move.
 * @param {string} position The position before the move.
 * @param {string} move
 */
export const moveBlanks = (position, move) => ({
  disk: topDisk(position, move[0]),
  disks: disksMoved(move),
  from: move[0],
  to: move[1],
});

/**
 * A sentence about a move. That for a tower move has ".tower" after its key.
 * @param {string} key
 * @param {string} position The position before the move.
 * @param {string} move
 * @param {Record<string, string | number>} [blanks] Besides the move's own.
 */
export const moveText = (key, position, move, blanks) =>
  t(disksMoved(move) > 1 ? `${key}.tower` : key, { ...moveBlanks(position, move), ...blanks });
