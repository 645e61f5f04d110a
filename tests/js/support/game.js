import { commandFor, stateAfter } from "../../../static/js/game/commands.js";

/** A new classic game as the server tells it. */
export function newGame(disks = 3, fields = {}) {
  const [start, goal] = ["A".repeat(disks), "C".repeat(disks)];
  return {
    ...{ id: "game", seq: 0, rules: "classic", campaign: true, hints: true, status: "playing" },
    ...{ disks, start, goal, position: start, pairs: ["AB", "AC", "BA", "BC", "CA", "CB"] },
    ...{ steps: 0, minimum: 2 ** disks - 1, undos: 0, helps: 0, tower_moves: 0 },
    ...{ lift: disks < 6 ? 1 : disks - 1, perfect: false, by_hand: true },
    ...{ can_undo: false, can_redo: false, can_next: false },
    ...{ done: [], undone: [], given_up: null, marks: { solved: [], perfect: [], by_hand: [] } },
    ...fields,
  };
}

/** "AC" and "AB5" are moves, and "undo" is that command. */
export const commandOf = (word) => (/^[A-D]/.test(word) ? commandFor(word) : [word, {}]);

export const after = (state, script) =>
  script.split(" ").reduce((before, word) => stateAfter(before, ...commandOf(word)), state);
