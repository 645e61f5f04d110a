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
    const { cost: _, ...change } = changeBetween(state, after(state, then));
    assert.deepEqual(change, { ...QUIET, ...expected });
  });
}

test("a move costs what it added to the best total, and an undo nothing", () => {
  const start = newGame(3, { remaining: 7 });
  const [good, wasted] = [
    ["AC", 6],
    ["AB", 7],
  ].map(([move, remaining]) => ({ ...after(start, move), remaining }));
  const pairs = [
    [start, good],
    [start, wasted],
    [good, { ...after(good, "undo"), remaining: 7 }],
  ];
  assert.deepEqual(
    pairs.map(([before, now]) => changeBetween(before, now).cost),
    [0, 1, 0],
  );
});
