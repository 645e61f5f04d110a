import assert from "node:assert/strict";
import { test } from "node:test";
import { bestOf } from "../../../static/js/check/asking.js";

/** Which of these answers, each such as "illegal 3", is chosen, and how many were asked for. */
async function choose(...answers) {
  let asked = 0;
  const best = await bestOf(answers, async (answer) => {
    const [verdict, moves] = answer.split(" ");
    asked += 1;
    return { ok: verdict !== "offline", report: { verdict, moves: Number(moves) }, answer };
  });
  return [best.answer, asked];
}

test("no narrower reading is tried once one is a solution", async () => {
  assert.deepEqual(await choose("solved 9", "optimal 7"), ["solved 9", 1]);
});

test("a solution beats the same moves with a quoted one after them", async () => {
  assert.deepEqual(await choose("unfinished 8", "optimal 7"), ["optimal 7", 2]);
});

test("the largest disk's one move does not excuse a faulty run", async () => {
  assert.deepEqual(await choose("illegal 3", "optimal 1"), ["illegal 3", 2]);
});

test("any verdict beats none, and a tie goes to the wider reading", async () => {
  assert.deepEqual(await choose("unreadable 5", "illegal 2", "unfinished 2"), ["illegal 2", 3]);
});

test("a failure is reported, as the missing answer might have been the best", async () => {
  assert.deepEqual(await choose("illegal 3", "offline", "optimal 7"), ["offline", 2]);
});
