import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acknowledge,
  adopt,
  command,
  hear,
  resume,
  synchronised,
} from "../../../static/js/game/sync.js";
import { after, commandOf, newGame } from "../support/game.js";

const START = newGame(4);
const played = (script, state = START) =>
  script.split(" ").reduce((sync, word) => command(sync, ...commandOf(word)), synchronised(state));
const names = ({ pending }) => pending.map(({ name }) => name);

test("a command shows at once, and says which board it was made on", () => {
  const { shown, confirmed, pending } = played("AB AC undo");
  assert.deepEqual([shown.position, confirmed.position], ["BAAA", "AAAA"]);
  assert.deepEqual(pending[2].payload, { seq: 2, position: "BCAA", leads_to: "BAAA" });
});

test("commands that the server has reached are let go, and the rest stay shown", () => {
  const result = adopt(played("AB AC undo"), after(START, "AB"));
  assert.deepEqual(names(result), ["move", "undo"]);
  assert.deepEqual([result.shown.seq, result.dropped], [3, undefined]);
});

test("another tab's command drops them all, even if it leaves the same board", () => {
  const result = hear(played("AB BA AC"), after(START, "hint hint"));
  assert.deepEqual([names(result), result.shown.helps], [[], 2]);
  assert.equal(result.dropped.code, "stale");
});

test("the reason is certain only if the first of them was overtaken", () => {
  assert.equal(adopt(played("AB AC"), after(START, "AC")).dropped.reason, "stale");
  assert.equal(adopt(played("AB"), after(START, "AB AC")).dropped.reason, "maybe_stale");
});

test("a late state is ignored, but a join is believed even after a restored backup", () => {
  const sync = played("BC", after(START, "AB AC"));
  assert.equal(hear(sync, START), sync);
  assert.deepEqual([adopt(sync, START).shown, adopt(sync, START).dropped.code], [START, "stale"]);
});

test("a refusal takes the board back and gives its reason, once", () => {
  const sync = played("AB AC");
  const ack = { ok: false, error: { code: "unavailable" }, state: START };
  const { dropped, ...rest } = acknowledge(sync, sync.pending[0], ack);
  assert.deepEqual([rest.shown, dropped], [START, ack.error]);
  assert.equal(acknowledge(rest, sync.pending[1], ack).dropped, undefined);
});

test("a command that arrived too early stays pending", () => {
  const sync = played("AB AC");
  for (const ack of [
    { error: { code: "not_joined" } },
    { error: { code: "stale" }, state: START },
  ]) {
    assert.equal(acknowledge(sync, sync.pending[1], ack).pending.length, 2);
  }
});

test("of what two closed tabs left, one goes on and the other is reported", () => {
  const result = resume(START, [played("AB"), played("AC")]);
  assert.deepEqual([result.shown.position, result.dropped.code], ["BAAA", "stale"]);
  assert.equal(resume(after(START, "AB"), [played("AB")]).dropped, undefined);
});

test("commands that a pause refused are kept, and the board still shows them", () => {
  let sync = played("AB AC");
  const refusal = { ok: false, error: { code: "paused" }, state: { ...START, paused: true } };
  for (const sent of sync.pending) sync = acknowledge(sync, sent, refusal);
  assert.deepEqual(names(sync), ["move", "move"]);
  assert.deepEqual(
    [sync.shown.position, sync.shown.paused, sync.dropped],
    ["BCAA", true, undefined],
  );
});
