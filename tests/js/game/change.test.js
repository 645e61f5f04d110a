import assert from "node:assert/strict";
import { test } from "node:test";
import { changeBetween } from "../../../static/js/game/change.js";
import { after, newGame } from "../support/game.js";

const QUIET = { hasMoved: true, move: null, isLargestHome: false, hasFinished: false };

for (const [before, then, expected] of [
  ["hint", "AB5", { move: "AB5" }],
  ["AB5", "undo", { move: "BA5" }],
  ["AB5", "AC", { move: "AC", isLargestHome: true }],
  ["AB5 AC", "BC5", { move: "BC5", hasFinished: true }],
  ["AB5 AC CA", "undo", { move: "AC" }],
  ["AB5", "restart", {}],
  ["AB5 AC BC5", "next", {}],
  ["AB5", "hint", { hasMoved: false }],
]) {
  test(`${then} after ${before}`, () => {
    const state = after(newGame(6), before);
    assert.deepEqual(changeBetween(state, after(state, then)), { ...QUIET, ...expected });
  });
}
