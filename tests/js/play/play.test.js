import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { singleMoves } from "../../../static/js/board/position.js";
import { shareLine } from "../../../static/js/play/daily.js";
import { threePartsOf } from "../../../static/js/play/recap.js";
import { planToolbar } from "../../../static/js/play/toolbar-plan.js";
import { useSentences } from "../../../static/js/ui/text.js";
import { after, newGame } from "../support/game.js";

const plan = (state, more) => planToolbar({ state, role: "player", slots: 4, ...more });

test("a phone's bar has what is most needed now", () => {
  assert.deepEqual(plan(newGame(3)).bar, ["undo", "restart", "help", "share"]);
  assert.deepEqual(plan(newGame(6)).bar, ["undo", "restart", "help", "towers"]);
  assert.deepEqual(plan(after(newGame(6), "AB5 AC BC5")).bar, ["next", "restart", "share", "race"]);
  assert.deepEqual(plan(newGame(6), { role: "watcher" }).bar, ["own", "help", "share", "race"]);
});

test("help is in one place, and in a class without it only for the teacher", () => {
  const asking = { wantsHelp: true };
  assert.deepEqual(plan(newGame(), asking).bar, ["undo", "hint", "why", "solution", "closeHelp"]);
  const strict = newGame(3, { hints: false });
  const { bar, menu } = plan(strict, asking);
  assert.ok(![...bar, ...menu].some((name) => ["help", "hint", "why", "solution"].includes(name)));
  assert.ok(plan(strict, { ...asking, role: "watcher", isTeacher: true }).bar.includes("why"));
});

test("the recap cuts a wandering solution at its largest disk's last move", () => {
  const moves = ["AC2", "AB", "CA2", "BC", "AC2"].flatMap(singleMoves);
  const parts = threePartsOf({ start: "AAA", moves });
  assert.deepEqual(
    parts.map(({ position, steps }) => `${position} ${steps}`),
    ["AAB 7", "AAC 1", "CCC 3"],
  );
});

test("the daily's line to share marks each step, up to a limit, and names no peg", () => {
  useSentences(
    JSON.parse(readFileSync(new URL("../../../static/locales/en/play.json", import.meta.url))),
  );
  const result = {
    daily: "2026-12-25",
    steps: 4,
    minimum: 3,
    helps: 1,
    wasted: [2],
    streak: 2,
    url: "u",
  };
  assert.equal(
    shareLine(result),
    "Tower of Hanoi 2026-12-25: 4/3 · with help · 2 days in a row\n🟩🔻🟩🟩\nu",
  );
  assert.equal([...shareLine({ ...result, steps: 900 }).split("\n")[1]].length, 51);
});
