import assert from "node:assert/strict";
import { test } from "node:test";
import { ASKS, fillingFrom, KINDS, nextBlank, programOf } from "../../../static/js/write/blanks.js";
import { codeInLink, Draft, STARTER } from "../../../static/js/write/draft.js";
import { backspace, colon, indent, newLine, outdent } from "../../../static/js/write/indenting.js";

/** Press a key in a text where "|" is the caret, or two of them a selection. */
function pressed(key, marked) {
  const text = marked.replaceAll("|", "");
  const start = marked.indexOf("|");
  const edit = key({ text, start, end: Math.max(start, marked.lastIndexOf("|") - 1) });
  return edit && `${text.slice(0, edit.from)}${edit.insert}|${text.slice(edit.to)}`;
}

test("the keys indent as a Python editor does", () => {
  for (const [key, before, after] of [
    [newLine, "    if n:  # why|", "    if n:  # why\n        |"],
    [newLine, "    x  # note:|", "    x  # note:\n    |"],
    [newLine, "        return|", "        return\n    |"],
    [indent, "  |", "    |"],
    [indent, "a\n    mo|ve", "a\n        mo|ve"],
    [indent, "a|a\n\nb|b", "    aa\n\n    b|b"],
    [outdent, "a\n        x|", "a\n    x|"],
    [outdent, "|    a\n  b|", "a\nb|"],
    [backspace, "      |", "    |"],
    [backspace, "    x |", null],
    [colon, "    if a:\n        x\n        else|", "    if a:\n        x\n    else:|"],
    [colon, "if a:\n    if b:\n        x\n    else|", null],
    [colon, "if a:\n    for b in c:\n        x\n    else|", null],
  ]) {
    assert.equal(pressed(key, before), after, before);
  }
});

test("blanks take only their own choices, and lead on to the next empty one", () => {
  assert.equal(ASKS.length, KINDS.length);
  const filling = fillingFrom(["1", "import js", "via"]);
  assert.match(programOf(filling), /if n == 1:\n {8}move\(___, via\)/);
  assert.deepEqual([nextBlank(filling, 0), nextBlank(filling, 2)], [1, 3]);
  assert.deepEqual([nextBlank([null, "a"], 1), nextBlank(["a", "b"], 1)], [0, -1]);
});

test("a link's code is read as it was written", () => {
  const hashes = ["#code=a+b%0D%0A", "#code=", "#other", "#code=%"];
  assert.deepEqual(hashes.map(codeInLink), ["a+b\n", "", null, undefined]);
});

test("code on loan can be changed and found again, and replaces a draft only when kept", () => {
  const stores = [new Map(), new Map()];
  new Draft(...stores).edit("mine");
  const opened = (code) => {
    const draft = new Draft(...stores);
    draft.borrow(code);
    return draft;
  };
  const lent = opened("theirs");
  for (const text of ["mine", "", "changed"]) lent.edit(text);
  assert.deepEqual(
    [null, "theirs", "another"].map((code) => opened(code).text),
    ["mine", "changed", "another"],
  );
  lent.keep();
  assert.deepEqual([opened(null).text, opened("theirs").text], ["changed", "theirs"]);
});

test("with no draft to lose, code from a link becomes the draft once it is changed", () => {
  const stores = [new Map(), new Map()];
  const draft = new Draft(...stores);
  draft.borrow("theirs");
  assert.deepEqual([draft.hidesOwn, new Draft(...stores).text], [false, STARTER]);
  draft.edit("changed");
  assert.equal(new Draft(...stores).text, "changed");
});
