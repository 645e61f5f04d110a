import assert from "node:assert/strict";
import { test } from "node:test";
import { bestCount, byMistake } from "../../../static/js/class/glance.js";
import { sharedStarts } from "../../../static/js/class/names.js";
import { speak } from "../sentences.js";

speak("en", "wall", "mistakes");

test("the best count is the lowest, with how many reached it", () => {
  const students = [{ best: { 3: 9, 4: 15 } }, { best: { 3: 7 } }, { best: { 3: 7 } }];
  assert.deepEqual(
    [3, 4, 5].map((disks) => bestCount(students, disks)),
    [{ steps: 7, holders: 2 }, { steps: 15, holders: 1 }, null],
  );
});

test("mistakes of one name are one group, and the largest comes first", () => {
  const latest = [
    ...Array(3).fill([{ verdict: "correct" }]),
    [{ verdict: null }],
    [{ verdict: null }, "illegal"],
    [{ verdict: "error", mistake: "missing_indent" }, "optimal"],
    [{ verdict: "error", mistake: "extra_indent" }],
  ];
  const students = latest.map(([write, verdict], number) => ({
    number,
    write,
    check: { verdict },
  }));
  assert.deepEqual(
    byMistake(students).map(({ title, students }) => [title, students.map(({ number }) => number)]),
    [
      ["Indentation", [5, 6]],
      ["Output has an illegal move", [4]],
      ["It works", [0, 1, 2]],
      ["", [3]],
    ],
  );
});

test("names that differ late are cut just before they do, with accents and numbers whole", () => {
  const starts = sharedStarts(["Desiree", "Desire\u0301e", "Desk 10", "Desk 11", "Al", "Al", "Bo"]);
  assert.deepEqual([...new Set(starts.values())], ["", "Desir", "Desk "]);
});
