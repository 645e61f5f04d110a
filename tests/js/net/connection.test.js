import assert from "node:assert/strict";
import { test } from "node:test";
import { RETRY_MS } from "../../../static/js/net/api.js";
import { Wire } from "../support/wire.js";

const [ACCEPTED, TOO_SOON] = [{ ok: true }, { ok: false, error: { code: "rate_limited" } }];

/** Follow a topic whose request and events are named after it, and note all that it hears. */
function followed(wire, name) {
  const heard = [];
  const askAgain = wire.connection.follow({
    request: () => [name, {}],
    onJoined: () => heard.push("joined"),
    events: { [`${name}_news`]: (news) => heard.push(news) },
    onLost: () => heard.push("lost"),
    endings: { not_found: "deleted", no_such_student: "removed" },
    endEvent: `${name}_over`,
    onEnd: (ending) => heard.push(ending),
  });
  return { heard, askAgain };
}

/** Answer all that has been sent, and return the events' names. */
const answerAll = (wire, ack) =>
  wire.sent.splice(0).map(({ event, answer }) => {
    answer(ack);
    return event;
  });

test("a topic joins a socket that is open already, and all join again after an outage", () => {
  const wire = new Wire();
  const lesson = followed(wire, "lesson");
  assert.deepEqual(wire.sent, []);
  wire.connect();
  const game = followed(wire, "game");
  assert.deepEqual(answerAll(wire, ACCEPTED), ["lesson", "game"]);
  wire.disconnect();
  wire.tell("connect_error");
  wire.connect();
  assert.deepEqual(answerAll(wire, ACCEPTED), ["lesson", "game"]);
  for (const { heard } of [lesson, game]) assert.deepEqual(heard, ["joined", "lost", "joined"]);
});

test("a refused request goes again, and is an outage only until the topic has joined", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const wire = new Wire();
  const { heard, askAgain } = followed(wire, "race");
  wire.connect();
  answerAll(wire, TOO_SOON);
  context.mock.timers.tick(RETRY_MS);
  answerAll(wire, ACCEPTED);
  askAgain();
  askAgain();
  answerAll(wire, TOO_SOON);
  context.mock.timers.tick(RETRY_MS);
  assert.deepEqual([heard, wire.sent.length], [["lost", "joined"], 1]);
});

test("one topic's end leaves the socket to the others, and the last one's closes it", () => {
  const wire = new Wire();
  const [lesson, game] = [followed(wire, "lesson"), followed(wire, "game")];
  wire.connect();
  wire.sent.shift().answer({ error: { code: "not_found", reason: "no_such_student" } });
  for (const name of ["lesson", "game"]) wire.tell(`${name}_news`, "news");
  lesson.askAgain();
  assert.deepEqual([answerAll(wire, ACCEPTED), wire.active], [["game"], true]);
  wire.tell("game_over", { reason: "deleted" });
  assert.deepEqual([lesson.heard, game.heard], [["removed"], ["news", "joined", "deleted"]]);
  assert.equal(wire.active, false);
  followed(wire, "race");
  assert.equal(wire.active, true);
});

test("a socket that the server turned away is opened again", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const wire = new Wire();
  followed(wire, "game");
  wire.active = false;
  wire.tell("connect_error");
  context.mock.timers.tick(RETRY_MS);
  assert.deepEqual(answerAll(wire, ACCEPTED), ["game"]);
});

test("a suspended page stays disconnected, even for a new topic, until it resumes", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const wire = new Wire();
  followed(wire, "game");
  wire.connection.setSuspended(true);
  followed(wire, "race");
  context.mock.timers.tick(RETRY_MS);
  assert.equal(wire.active, false);
  wire.connection.setSuspended(false);
  assert.deepEqual(answerAll(wire, ACCEPTED), ["game", "race"]);
});
