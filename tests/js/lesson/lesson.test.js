import assert from "node:assert/strict";
import { test } from "node:test";
import { Attendance } from "../../../static/js/lesson/attendance.js";
import { claimBelongings } from "../../../static/js/lesson/belongings.js";
import { Outbox } from "../../../static/js/lesson/outbox.js";
import { destination, keepPlace } from "../../../static/js/lesson/route.js";
import { memoryStore } from "../../../static/js/ui/storage.js";
import { Wire } from "../support/wire.js";

const PAUSED = { on: true, paused: true, part: "write" };
const memberOn = (part) => ({ code: "C", game: "G", part, lesson: PAUSED, lesson_seconds: 7200 });

/** An attending page, with the server's end of its socket in the test's hands. */
function attending(store = memoryStore()) {
  const wire = new Wire();
  const page = new Attendance(
    memberOn("learn"),
    wire.connection,
    new Outbox(store, "G"),
    () => false,
  );
  function connect() {
    wire.connect();
    wire.sent.pop().answer({ ok: true, lesson: PAUSED });
  }
  connect();
  return { page, sent: wire.sent, connect, disconnect: () => wire.disconnect() };
}

test("a page goes to the chosen part, and Check counts as Write", () => {
  const from = (part, path, chosen) => destination(memberOn(part), chosen, path, memoryStore());
  assert.equal(from("play", "/g/G", "learn"), "/learn/idea");
  assert.equal(from("play", "/g/other", "play"), "/g/G");
  assert.equal(from("check", "/check", "learn"), "/learn/idea");
  const staying = [from("play", "/g/G", "play"), from("check", "/check", "write")];
  assert.deepEqual([...staying, from("learn", "/learn", null)], [null, null, null]);
});

test("a student comes back to where they left a part", () => {
  const store = memoryStore();
  keepPlace(memberOn("write"), "/write#code=pass", store);
  assert.equal(destination(memberOn("learn"), "write", "/learn", store), "/write#code=pass");
});

test("a report whose answer was lost goes again, with its id, even from the next page", () => {
  const store = memoryStore();
  const first = attending(store);
  first.page.report({ kind: "predict", right: true });
  first.page.report({ kind: "predict", right: false });
  assert.equal(first.sent.length, 1);
  const { sent } = attending(store);
  assert.deepEqual(sent[0].payload, first.sent[0].payload);
  sent[0].answer({ ok: true });
  assert.equal(sent[1].payload.right, false);
});

test("a report that came too soon waits, and one that can never be taken is let go", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { page, sent } = attending();
  page.report({ kind: "check", verdict: "illegal" });
  page.report({ kind: "check", verdict: "optimal" });
  sent.pop().answer({ error: { code: "rate_limited", details: { seconds: 30 } } });
  context.mock.timers.tick(29_000);
  assert.equal(sent.length, 0);
  context.mock.timers.tick(1000);
  assert.equal(sent[0].payload.verdict, "illegal");
  sent.pop().answer({ error: { code: "bad_request" } });
  assert.equal(sent[0].payload.verdict, "optimal");
});

test("a paused page goes free after two hours without the server", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { page, connect, disconnect } = attending();
  disconnect();
  connect();
  context.mock.timers.tick(7_200_000);
  assert.equal(page.steering.paused, true);
  disconnect();
  context.mock.timers.tick(7_200_000);
  assert.deepEqual(page.steering, { on: false, paused: false, part: null });
});

test("nobody's draft is adopted, one's own is kept, and another's is erased", () => {
  const store = memoryStore();
  store.set("write.draft", "pass");
  store.set("towers", true);
  const draftFor = (author) => {
    claimBelongings(author, [store]);
    return store.get("write.draft");
  };
  assert.deepEqual(["ada", "ada", "bo"].map(draftFor), ["pass", "pass", null]);
  assert.equal(store.get("towers"), true);
});
