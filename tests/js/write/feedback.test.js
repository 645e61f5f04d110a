import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { feedbackOn } from "../../../static/js/write/feedback.js";
import { disksOf, narrate, timelineOf } from "../../../static/js/write/own-run.js";
import { CASES, OUTPUT_KEPT, Recording } from "../../../static/js/write/recording.js";
import { speak } from "../sentences.js";

const LIMITS = { seconds: 2, depth: 40, eventsPerCase: 9, eventsPerRun: 12, outputBytes: 9000 };

function recorded(...cases) {
  const recording = new Recording(LIMITS);
  for (const events of cases) {
    recording.take({ kind: "case" });
    for (const [line, code] of events.split(" ").entries()) {
      recording.take({ kind: "event", code, name: code, line });
    }
  }
  return recording;
}

test("the cases grow, never ask for no disks, and try other pegs", () => {
  const sizes = CASES.map(([disks]) => disks);
  assert.deepEqual(sizes, [...sizes].sort());
  assert.equal(sizes[0], 1);
  assert.equal(new Set(CASES.filter(([disks]) => disks === 2).map(String)).size, 6);
});

test("a recording stops at its limits, and heeds nothing after", () => {
  const long = recorded(`1ABC(${" AB".repeat(20)}`);
  long.take({ kind: "stop", ending: "returned" });
  assert.deepEqual([long.ending, long.cases[0].events.length], ["too_many_events", 9]);
  assert.equal(recorded(...Array(5).fill("1ABC( AC )")).ending, "too_many_events");
  const loud = recorded("1ABC(");
  for (const _ of [1, 2]) loud.take({ kind: "output", text: "x".repeat(5000), bytes: 5000 });
  assert.deepEqual([loud.ending, loud.cases[0].output.length], ["too_much_output", OUTPUT_KEPT]);
});

test("only the last case can have ended badly", () => {
  const recording = recorded("1ABC( AC )", "1BCA(");
  recording.stop("too_long");
  assert.deepEqual(recording.forJudging().cases, [
    { events: "1ABC( AC )", ending: "returned", printed: false },
    { events: "1BCA(", ending: "too_long", printed: false },
  ]);
});

test("a timeline ends at the illegal move, and knows each call's own disks", () => {
  speak("en", "write");
  const { events } = recorded("2ABC( AB 1ABC( AB ) )").cases[0];
  const timeline = timelineOf({ disks: 2, pegs: "ABC", events }, 3);
  const last = timeline.steps.at(-1);
  assert.deepEqual([last.kind, last.move, last.position], ["task", "AB", "BA"]);
  assert.deepEqual(disksOf(timeline, last.running), [2]);
  assert.equal(narrate(timeline.steps[2]), "Line 1 moves disk 1 from A to B.");
});

test("every fault that the engine names has a whole sentence and two hints, in both languages", () => {
  const engine = readFileSync(new URL("../../../app/hanoi/engine/promises.py", import.meta.url));
  const named = /(?:_break\(|Fault\(|code = |else |mistake=)"(\w+)"|"((?:too|no)_\w+)"/g;
  const codes = new Set([...String(engine).matchAll(named)].map((match) => match[1] ?? match[2]));
  codes.delete("correct");
  assert.ok(codes.size > 15);
  const details = { disk: 1, below: 1, peg: "A", count: 1, made: 2, enough: 1 };
  for (const language of ["en", "zh"]) {
    speak(language, "feedback", "run");
    for (const code of [...codes, "larger_on_smaller", "empty_peg", "same_peg", "unknown_peg"]) {
      const fault = { code, at: 2, call: 1, details };
      const judgement = { verdict: "wrong", case: 0, legal: 3, mistake: code, fault };
      const { sentences, hints } = feedbackOn("", recorded("1ABC( AB )"), judgement, LIMITS, "en");
      assert.equal(new Set(hints).size, 2);
      assert.doesNotMatch([...sentences, ...hints].join(), /undefined/, code);
    }
  }
});

test("a disk left astray is put down to the faulty call's own line, with that call running", () => {
  speak("en", "feedback");
  const fault = { code: "smaller_left", at: 7, call: 1, details: { disk: 1, peg: "A" } };
  const judgement = { verdict: "wrong", case: 0, legal: 7, mistake: fault.code, fault };
  const recording = recorded("2ABC( AB AC 1BCA( BA ) )");
  Object.assign(recording.cases[0], { disks: 2 });
  const { line, step, timeline } = feedbackOn("", recording, judgement, LIMITS, "en");
  assert.deepEqual([line, timeline.steps[step].running], [3, timeline.root]);
});
