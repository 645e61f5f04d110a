// A position is one peg letter per disk, smallest first. A move is two letters, such as "AC".
// A tower move adds its number of disks: "AC5" moves disks 1 to 5.

/**
 * The number of the disk on top of a peg, or 0 when it is empty.
 * @param {string} position
 * @param {string} peg
 */
export const topDisk = (position, peg) => position.indexOf(peg) + 1;

/**
 * A peg's disks, top first.
 * @param {string} position
 * @param {string} peg
 */
export const disksOn = (position, peg) =>
  [...position].flatMap((letter, index) => (letter === peg ? [index + 1] : []));

/** @param {string} position */
export const isTower = (position) => [...position].every((peg) => peg === position[0]);

/**
 * How many of disks 1, 2, 3 and so on stand together on a peg.
 * @param {string} position
 * @param {string} peg
 */
export const towerOn = (position, peg) => [...position, ""].findIndex((each) => each !== peg);

/** @type {(from: string, to: string, disks?: number) => string} */
export const moveOf = (from, to, disks = 1) => from + to + (disks > 1 ? disks : "");

/** @param {string} move */
export const disksMoved = (move) => Number(move.slice(2) || 1);

/** @param {string} move */
export const stepsOf = (move) => 2 ** disksMoved(move) - 1;

/** @param {string} move */
export const reversed = (move) => moveOf(move[1], move[0], disksMoved(move));

/**
 * @param {string} position
 * @param {string} move
 */
export function afterMove(position, move) {
  const [from, to] = [move[0], move[1]].map((peg) => peg.repeat(disksMoved(move)));
  return position.replace(from, to);
}

/**
 * What a tower move is made of: the smaller tower aside, the largest across, the tower back on top.
 * @param {string} move
 */
export function threeParts(move) {
  const [from, to] = move;
  const via = "ABC".replace(from, "").replace(to, "");
  const smaller = disksMoved(move) - 1;
  return [moveOf(from, via, smaller), from + to, moveOf(via, to, smaller)];
}

/** @type {(move: string) => string[]} */
export const singleMoves = (move) =>
  disksMoved(move) > 1 ? threeParts(move).flatMap(singleMoves) : [move];

/**
 * The start, and the position after each move.
 * @param {string} start
 * @param {string[]} moves
 */
export function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(afterMove(positions[positions.length - 1], move));
  return positions;
}

/**
 * The single move that leads from one position to the other, if there is one.
 * @param {string} before
 * @param {string} after
 */
export function moveBetween(before, after) {
  const index = [...before].findIndex((peg, place) => peg !== after[place]);
  if (index < 0 || before.length !== after.length) return null;
  const move = before[index] + after[index];
  return afterMove(before, move) === after ? move : null;
}
