import assert from "node:assert/strict";
import { test } from "node:test";
import { refusalText, t, useSentences } from "../../../static/js/ui/text.js";

const counted = (...counts) => counts.map((count) => t("moves", { count }));

test("a count picks the plural form of the page's language", () => {
  const moves = { one: "{count} one", few: "{count} few", other: "{count} other" };
  useSentences({ moves }, "en");
  assert.deepEqual(counted(0, 1, 3), ["0 other", "1 one", "3 other"]);
  useSentences({ moves }, "fr");
  assert.deepEqual(counted(0, 1, 3), ["0 one", "1 one", "3 other"]);
  // Polish calls 5 "many". A form that the sentence lacks falls back to "other".
  useSentences({ moves }, "pl");
  assert.deepEqual(counted(1, 22, 5), ["1 one", "22 few", "5 other"]);
});

test("what fills a blank is not read as a blank itself", () => {
  useSentences({ hello: "{name} has {count}" });
  assert.equal(t("hello", { name: "{count} $&", count: 2 }), "{count} $& has 2");
});

test("a missing sentence is an error that names it", () => {
  useSentences({});
  assert.throws(() => t("hello"), /hello/);
});

test("a refusal is worded by its reason, else by its code, else in general", () => {
  useSentences({ "refusal.why": "Reason", "refusal.what": "Code", "refusal.other": "Other" });
  const refusals = [{ code: "what", reason: "why" }, { code: "what", reason: "x" }, { code: "x" }];
  assert.deepEqual(refusals.map(refusalText), ["Reason", "Code", "Other"]);
});
