import assert from "node:assert/strict";
import { test } from "node:test";
import { linesLike, patternsFor } from "../../../static/js/check/pattern.js";
import { spelt, tokensOf } from "../../../static/js/check/tokens.js";

const MOVES = ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"];

/** Three disks, with each move worded by `say(from, to, disk, step)`. */
function solution(say, { pegs = "ABC", between = "\n" } = {}) {
  const name = (peg) => pegs["ABC".indexOf(peg)];
  const said = MOVES.map(([disk, from, to], index) => say(name(from), name(to), disk, index + 8));
  return said.join(between);
}

/** Point at what stands just after each `marker`'s "^", at the marker's first place in the text. */
function point(text, ...markers) {
  const [from, to] = markers.map((marker) => {
    const found = text.indexOf(marker.replace("^", ""));
    assert.ok(found >= 0, marker);
    const place = found + marker.indexOf("^");
    const word = marker.split("^")[1];
    const whole = tokensOf(text).filter((token) => word.startsWith(token.text));
    return [...whole, ...tokensOf(text).flatMap(spelt)].find(({ start }) => start === place);
  });
  return patternsFor(text, from, to);
}

const carry = (from, to, disk) => `Carry disk ${disk} from ${from} to ${to}`;
const CASES = {
  "a disk's number": [
    solution(carry),
    "from ^A",
    "to ^C",
    "\nCarry disk {disk} from {from} to {to}\n",
  ],
  "a step's number is not taken for the disk's": [
    solution((from, to, disk, step) => `  ${step}. ring ${disk}: ${from} => ${to}  `),
    ": ^A",
    "=> ^C",
    "\n{_}. ring {disk}: {from} => {to}\n",
  ],
  "a step's number alone": [
    solution((from, to, _, step) => `Step ${step}: ${from} ${to}`),
    ": ^A",
    "A ^C",
    "\nStep {_}: {from} {to}\n",
  ],
  "a prompt glued to the line": [
    `How many disks? ${solution(carry)}`,
    "from ^A",
    "to ^C",
    "Carry disk {disk} from {from} to {to}\n",
  ],
  "several moves on a line": [
    solution((from, to) => `${from}->${to}`, { between: ", " }),
    ", ^A->B",
    "A->^B",
    "{from}->{to}",
  ],
  "several moves that share the sign between them": [
    `| ${solution((from, to) => `${from} > ${to}`, { between: " | " })} |`,
    "| ^A > B",
    "A > ^B",
    "{from} > {to}",
  ],
  "a list of pairs": [
    `[${solution((from, to) => `('${from}', '${to}')`, { between: ", " })}]`,
    "('^A', 'B",
    "A', '^B",
    "('{from}', '{to}')",
  ],
  "numbered pegs": [
    solution(carry, { pegs: "123" }),
    "from ^1",
    "to ^3",
    "\nCarry disk {disk} from {from} to {to}\n",
  ],
  "pegs glued together": [solution((from, to) => from + to), "^A", "^C", "\n{from}{to}\n"],
  "numbered pegs glued together": [
    solution((from, to) => from + to, { pegs: "123", between: " " }),
    "^1",
    "^3",
    "{from}{to}",
  ],
  "pegs glued to words": [
    solution((from, to) => `from${from}to${to}`),
    "from^A",
    "to^C",
    "\nfrom{from}to{to}\n",
  ],
  "the target first": [
    solution((from, to) => `${to} gets one off ${from}`),
    "off ^A",
    "^C gets",
    "\n{to} gets one off {from}\n",
  ],
  "Chinese with letters": [
    solution((from, to, disk, step) => `第${step}步：将${disk}号盘从${from}柱移到${to}柱`),
    "从^A",
    "到^C",
    "\n第{_}步：将{disk}号盘从{from}柱移到{to}柱\n",
  ],
  "Chinese names of one character": [
    solution((from, to) => `从${from}柱移到${to}柱`, { pegs: "甲乙丙" }),
    "从^甲",
    "到^丙",
    "\n从{from}柱移到{to}柱\n",
  ],
  "Chinese names of several characters, by any one of them": [
    solution((from, to) => `从${from}移到${to}`, { pegs: ["左边", "中间", "右边"] }),
    "从^左",
    "右^边",
    "\n从{from}移到{to}\n",
  ],
  "Chinese names of unequal length": [
    solution((from, to) => `${from}柱到${to}柱`, { pegs: ["源", "辅助", "目标"] }),
    "^源",
    "^目",
    "\n{from}柱到{to}柱\n",
  ],
  "literal braces": [
    solution((from, to) => `{"src": "${from}", "dst": {${to}}}`),
    '"^A',
    "{^C",
    '\n{"src": "{from}", "dst": {{to}}}\n',
  ],
  "a blank's own name in the text": [
    solution((from, to) => `{from}=${from} {to}=${to}`),
    "=^A",
    "=^C",
    "\n{_}={from} {_}={to}\n",
  ],
  "Markdown emphasis": [
    solution((from, to) => `Move **${from}** to \`${to}\``),
    "**^A",
    "`^C",
    "\nMove {from} to {to}\n",
  ],
  "words that vary before the pegs": [
    solution((from, to, disk) => `Move ${["", "small", "mid", "big"][disk]} disk ${from} to ${to}`),
    "disk ^A",
    "to ^C",
    "disk {from} to {to}\n",
  ],
  "words that vary between the pegs": [
    solution((from, to, disk) => `From ${from} take ${["", "red", "blue", "tan"][disk]} to ${to}`),
    "From ^A",
    "to ^C",
    "From {from}{_}to {to}",
  ],
  "prose whose words are no pegs": [
    `I want to show how to go from start to end.\n${solution(carry)}`,
    "from ^A",
    "A to ^C",
    "\nCarry disk {disk} from {from} to {to}\n",
  ],
  "a single move": ["Hello\nShift A onto C", "Shift ^A", "^C", "\nShift {from} onto {to}\n"],
};

for (const [name, [text, from, to, pattern]] of Object.entries(CASES)) {
  test(name, () => assert.equal(point(text, from, to)[0], pattern));
}

test("lines that only look like the move give a second, narrower pattern", () => {
  const text = `Plan: all from A to C\n${solution(carry)}`;
  assert.deepEqual(point(text, "1 from ^A", "1 from A to ^C"), [
    "from {from} to {to}\n",
    "\nCarry disk {disk} from {from} to {to}\n",
  ]);
});

test("among bare numbers, brackets or the line's end show which two are the pegs", () => {
  const pegs = "012";
  const list = solution((from, to, disk) => `[${disk}, ${from}, ${to}]`, { pegs, between: ", " });
  assert.ok(point(list, "[1, ^0", "0, ^2]").includes("[{disk}, {from}, {to}]"));
  const rows = solution((from, to, _, step) => `${step} ${from} ${to}`, { pegs });
  assert.equal(point(rows, "8 ^0", "0 ^2")[0], "\n{_} {from} {to}\n");
});

test("no pattern leaves out just the last move of a list, which may be the faulty one", () => {
  for (const between of [", ", ",\n", ". Then "]) {
    const text = solution((from, to) => `(${from} to ${to})`, { between });
    assert.deepEqual(
      point(text, "(^A to B", "A to ^B").map((each) => each.trim()),
      ["({from} to {to})"],
    );
  }
});

test("a pattern is like the lines that have its words in order", () => {
  const text = "MOVE 1 from A to C\nto C from A, move\nmove from B  to C";
  assert.equal(linesLike("\nMove {_} from {from} to {to}\n", text), 2);
});
