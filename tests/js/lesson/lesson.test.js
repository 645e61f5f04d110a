import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Attendance } from "../../../static/js/lesson/attendance.js";
import { destination, keepPlace } from "../../../static/js/lesson/route.js";
import { newBrowser } from "../support/browser.js";
import { Wire } from "../support/wire.js";

const PAUSED = { on: true, paused: true, part: "write" };
const memberOn = (part) => ({ code: "C", game: "G", part, lesson: PAUSED, lesson_seconds: 7200 });

beforeEach(newBrowser);

/** An attending page, with the server's end of its socket in the test's hands. */
function attending() {
  const wire = new Wire();
  const page = new Attendance(memberOn("learn"), wire.connection, () => false);
  function connect() {
    wire.connect();
    wire.sent.pop().answer({ ok: true, lesson: PAUSED });
  }
  connect();
  return { page, sent: wire.sent, connect, disconnect: () => wire.disconnect() };
}

test("a page goes to the chosen part, and Check counts as Write", () => {
  const from = (part, path, chosen) => destination(memberOn(part), chosen, path);
  assert.equal(from("play", "/g/G", "learn"), "/learn/idea");
  assert.equal(from("play", "/g/other", "play"), "/g/G");
  assert.equal(from("check", "/check", "learn"), "/learn/idea");
  const staying = [from("play", "/g/G", "play"), from("check", "/check", "write")];
  assert.deepEqual([...staying, from("learn", "/learn", null)], [null, null, null]);
});

test("a student comes back to where they left a part", () => {
  keepPlace(memberOn("write"), "/write#code=pass");
  assert.equal(destination(memberOn("learn"), "write", "/learn"), "/write#code=pass");
});

test("a report whose answer was lost goes again, with its id, even from the next page", () => {
  const first = attending();
  first.page.report({ kind: "predict", right: true });
  first.page.report({ kind: "predict", right: false });
  assert.equal(first.sent.length, 1);
  const { sent } = attending();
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
