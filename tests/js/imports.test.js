// Only a page's entry module may touch the DOM when it is imported, so all else can be tested here.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

const SCRIPTS = new URL("../../static/js/", import.meta.url);

test("every module but a page's or a worker's loads without a DOM", async () => {
  const isModule = (name) => name.endsWith(".js") && !/^pages\b|worker\.js$/.test(name);
  const names = readdirSync(SCRIPTS, { recursive: true }).filter(isModule);
  const loaded = await Promise.allSettled(names.map((name) => import(new URL(name, SCRIPTS))));
  assert.ok(names.length > 50);
  assert.deepEqual(
    names.filter((_, index) => loaded[index].status === "rejected"),
    [],
  );
});
