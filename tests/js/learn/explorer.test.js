import assert from "node:assert/strict";
import { test } from "node:test";
import { queryOf } from "../../../static/js/learn/address.js";
import { costOf, duration, relayAt } from "../../../static/js/learn/counting.js";
import { listing } from "../../../static/js/learn/listings.js";
import { NO_SCORE, questionAfter, scored } from "../../../static/js/learn/questions.js";
import { narrate } from "../../../static/js/learn/story.js";
import { timelineOf } from "../../../static/js/learn/textbook.js";
import { stackUnder, stepOver, unfold } from "../../../static/js/learn/timeline.js";
import { treeRows } from "../../../static/js/learn/tree.js";
import { speak } from "../sentences.js";

speak("en", "learn", "run");

function events(...call) {
  const [n, source, via, target] = call;
  const own = (kind) => ({ kind, call, line: null });
  if (n === 1) return [own("call"), own("move"), own("return")];
  const [before, after] = [events(n - 1, source, target, via), events(n - 1, via, source, target)];
  return [own("call"), ...before, own("task"), own("move"), ...after, own("return")];
}
const textbook = (disks) => timelineOf({ disks, events: events(disks, ..."ABC") });

test("a step knows its position and its stack without a replay", () => {
  const timeline = textbook(3);
  const { position, moves, running } = timeline.steps[8];
  assert.deepEqual([position, moves], ["CBA", 2]);
  assert.deepEqual(
    stackUnder(running).map(({ name }) => name),
    ["hanoi(3, A, B, C)", "hanoi(2, A, C, B)", "hanoi(1, C, A, B)"],
  );
  assert.deepEqual(
    [1, 11, 13, 24].map((index) => stepOver(timeline, index)),
    [11, 12, 23, 24],
  );
});

test("the tree accounts for every call, within its room, and always shows the stack", () => {
  for (const disks of [1, 3, 4, 7]) {
    const timeline = textbook(disks);
    for (const step of timeline.steps) {
      const rows = treeRows(timeline, step, 4);
      const nodes = rows.flat();
      assert.equal(
        nodes.reduce((sum, { folded }) => sum + 1 + folded, 0),
        2 ** disks - 1,
      );
      assert.ok(rows.every((row) => row.length <= (disks > 3 ? 2 : 4)));
      assert.deepEqual(
        nodes.filter(({ state }) => ["running", "waiting"].includes(state)).map(({ name }) => name),
        stackUnder(step.running).map(({ name }) => name),
      );
    }
  }
});

test("of a loop's many calls, the tree shows the latest", () => {
  const inner = [..."abcdefg"].flatMap((name) => [{ kind: "call", name }, { kind: "return" }]);
  const timeline = unfold("A", [{ kind: "call", name: "outer" }, ...inner]);
  const [[outer], row] = treeRows(timeline, timeline.steps[12], 4);
  assert.deepEqual([outer.state, outer.folded], ["waiting", 3]);
  assert.equal(row.map(({ name }) => name).join(""), "cdef");
});

test("every question has four choices, of which the right one is what happens next", () => {
  const timeline = textbook(4);
  const questions = timeline.steps.map((step) => questionAfter(timeline, step));
  assert.equal(questions[0], null);
  assert.equal(questions.filter(Boolean).length, 14 + 15);
  for (const { choices, answeredAt } of questions.filter(Boolean)) {
    const { kind, subject } = timeline.steps[answeredAt];
    const { n, target } = subject.job;
    assert.equal(new Set(choices.map(({ text }) => text)).size, 4);
    assert.deepEqual(
      choices.filter(({ mistake }) => !mistake).map(({ text }) => text),
      [kind === "call" ? subject.name : `Move disk ${n} to ${target}`],
    );
  }
});

test("only the first answer to a question is scored", () => {
  const wrong = scored(NO_SCORE, { answeredAt: 2 }, false);
  assert.equal(scored(wrong, { answeredAt: 2 }, true), wrong);
  assert.deepEqual(scored(wrong, { answeredAt: 3 }, true), { right: 1, answered: [2, 3] });
});

test("every step has a whole sentence in both languages", () => {
  for (const language of ["zh", "en"]) {
    speak(language, "learn", "run");
    for (const step of textbook(3).steps) assert.doesNotMatch(narrate(step), /undefined|[{}]/);
  }
});

test("no listing has a parameter that looks like a peg", () => {
  for (const language of ["python", "c", "csharp", "java", "javascript"]) {
    const { lines, numberOf } = listing(language, 3);
    assert.match(lines[numberOf("first") - 1], /hanoi\(n - 1, source, target, via\)/);
    assert.doesNotMatch(lines.join("\n"), /[( ][abc][,) ]/);
  }
});

test("the address names only what differs from the usual", () => {
  const usual = { disks: 3, step: 5, code: "python", view: "stack", predict: false };
  assert.equal(queryOf(usual), "?disks=3&step=5");
  assert.equal(
    queryOf({ ...usual, code: "c", view: "all", predict: true }),
    "?disks=3&step=5&code=c&view=all&predict=1",
  );
});

test("the workers stand as the recursion does after each move", () => {
  const moves = textbook(4).steps.filter(({ kind }) => kind === "move");
  for (const { position, moves: count, subject } of moves) {
    const relay = relayAt(4, count);
    assert.deepEqual([relay.position, relay.mover], [position, subject.job.n]);
  }
});

test("a time is exact where two units can say it", () => {
  assert.equal(duration(costOf(10), "en"), "17 minutes 3 seconds");
  assert.equal(duration(costOf(64), "en", 1), "about 584,542,046,090 years");
});
