import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, foreignSign } from "../../../static/js/write/errors.js";
import { slipFeedback } from "../../../static/js/write/feedback.js";
import { bare, definitions, ownCalls, watched } from "../../../static/js/write/program.js";
import { speak } from "../sentences.js";

const HEAD = "def hanoi(n, a, b, c):\n";

test("strings and comments are blanked where they stand", () => {
  assert.equal(bare(`f("a#'") # "b\n'''x\ny''' + 'z\\''`), "f($$$$$)     \n$$$$\n$$$$ + $$$$$");
});

test("parameters are read past annotations, defaults and line ends", () => {
  const text = "# def no(x):\ndef 搬(n: dict[int, str],\n  a=(1, 2), *rest):";
  assert.deepEqual(definitions(text), [{ name: "搬", parameters: ["n", "a", "rest"], line: 2 }]);
});

test("only real calls are watched, each with its line", () => {
  const text = `${HEAD}    "move(1)"; x.move(a); remove(a) # move(a)\n    move (a, c)\nhanoi(9)`;
  assert.equal(
    watched(text),
    text
      .replace("move (", '_at(3, "move", move) (')
      .replace("hanoi(9", '0 and _at(4, "hanoi", hanoi)(9'),
  );
});

test("a student's own calls are those outside any function", () => {
  assert.deepEqual(ownCalls(`${HEAD}    hanoi(1)\n\nif True:\n    print(hanoi(3))`), [5]);
});

test("full-width signs are found in code, and left alone in strings and comments", () => {
  assert.equal(foreignSign('名字 = "（好）"  # ，'), null);
  assert.deepEqual(foreignSign("x\nprint(“a”)").blanks, { sign: "“", plain: '"' });
  assert.deepEqual(foreignSign("x\n\u3000y"), { mistake: "full_width_space", line: 2 });
});

// What follows the first line, the line that MicroPython blames, and what the page should say.
const SYNTAX_SLIPS = [
  ["    if n == 1\n        pass", 2, "missing_colon", 2],
  ["    if (n = 1):\n        pass", 2, "single_equals", 2],
  ["    if n <= 1:\n    move(a, c)", 3, "missing_indent", 3],
  ["    if n:\n        # later\n    else:\n        pass", 4, "empty_block", 2],
  ["    if n:\n        x\n      y", 3, "uneven_indent", 4],
  ["    if n:\n        x\n    y\n    else:\n        z", 5, "else_astray", 5],
  ["    if n:\n        x\n    else if n:\n        z", 4, "else_if", 4],
  ["    if n:\n        x\n    else n > 1:\n        z", 4, "else_with_condition", 4],
  ["    if (n == 1) {\n        x\n    }", 2, "other_language", 2],
  ["    move(a, c\n    move(a, b)\n", 3, "unclosed_bracket", 2],
  ["    move(a, c))", 2, "unopened_bracket", 2],
  ["    print('a)", 2, "unclosed_quote", 2],
  ["    print 'a'", 2, "missing_brackets", 2],
  ["    match n:\n        case 1: pass", 2, "no_match", 2],
  ["    hanoi(n - 1, a, c, b):", 2, "missing_def", 2],
  ["    x = 1 +\n    move(a, c", 2, "syntax", 2],
];

test("a syntax error is put down to its slip, in whole sentences of both languages", () => {
  for (const [body, blamed, mistake, line] of SYNTAX_SLIPS) {
    const message = mistake === "uneven_indent" ? "unindent doesn't match" : "invalid syntax";
    const slip = diagnose(HEAD + body, { type: "SyntaxError", message, line: blamed });
    assert.deepEqual([slip.mistake, slip.line], [mistake, line], body);
    for (const language of ["en", "zh"]) {
      speak(language, "feedback");
      assert.doesNotMatch(slipFeedback(slip).sentences[0], /undefined/);
    }
  }
});

test("a name is called misspelt only if a known one is close", () => {
  const meant = (name) =>
    diagnose("def hanoi(n, source, via, target):\n    total = 1", {
      type: "NameError",
      message: `name '${name}' isn't defined`,
      line: 2,
    }).blanks.meant;
  const names = ["N", "Hanoi", "taget", "mvoe", "totl", "vai", "m", "spare"];
  const wanted = ["n", "hanoi", "target", "move", "total", "via", undefined, undefined];
  assert.deepEqual(names.map(meant), wanted);
});
