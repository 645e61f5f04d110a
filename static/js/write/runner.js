// Running a program in a fresh worker.
import { definitionOf, ownCalls, watched } from "./program.js";
import { CASES, Recording } from "./recording.js";

/** @import { Limits } from "./recording.js" */

/** @typedef {{loader: Blob, binary: Blob, recorder: string}} Runtime */
/** @typedef {Runtime & {plan: object}} Job All that the worker gets. */

// For a slow phone to compile the runtime. The program's own time starts after that.
const STARTING_MS = 20_000;

/** @type {Promise<Runtime | null> | null} */
let loading = null;

/** Fetch the runtime, once. After a failure, which gives null, the next call tries again. */
export function loadRuntime() {
  loading ??= Promise.all([
    fetched("../../vendor/micropython/micropython.mjs", "text/javascript"),
    fetched("../../vendor/micropython/micropython.wasm", "application/wasm"),
    fetched("sandbox/recorder.py", "text/plain").then((file) => file.text()),
  ]).then(
    ([loader, binary, recorder]) => ({ loader, binary, recorder }),
    () => {
      loading = null;
      return null;
    },
  );
  return loading;
}

/**
 * @param {string} path
 * @param {string} type
 */
async function fetched(path, type) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Blob([await response.arrayBuffer()], { type });
}

/**
 * What the recorder needs to know of a program.
 * @param {string} text
 * @param {Limits} limits
 */
export function planFor(text, { depth }) {
  const parameters = {
    hanoi: definitionOf(text, "hanoi")?.parameters ?? [],
    move: definitionOf(text, "move")?.parameters ?? ["source", "target"],
  };
  return {
    text,
    watched: watched(text),
    ownCalls: ownCalls(text),
    parameters,
    cases: CASES,
    depth,
  };
}

/**
 * @param {string} text
 * @param {Runtime} runtime
 * @param {Limits} limits
 * @returns {Promise<Recording | null>} Null if Python could not start in this browser.
 */
export function record(text, runtime, limits) {
  return new Promise((resolve) => {
    const worker = new Worker(new URL("sandbox/worker.js", import.meta.url), { type: "module" });
    const recording = new Recording(limits);
    let hasStarted = false;
    let timer = setTimeout(finish, STARTING_MS);

    function finish() {
      clearTimeout(timer);
      worker.terminate();
      recording.stop("too_long");
      resolve(hasStarted ? recording : null);
    }

    // Each case has its own time, so that a slow phone does not make a right function endless.
    function restartClock() {
      clearTimeout(timer);
      timer = setTimeout(finish, limits.seconds * 1000);
    }

    worker.addEventListener("error", () => hasStarted || finish());
    worker.addEventListener("message", ({ data }) => {
      if (!hasStarted) {
        hasStarted = data.kind === "started";
        return hasStarted ? restartClock() : finish();
      }
      const begun = recording.cases.length;
      recording.take(data ?? {});
      if (recording.ending) finish();
      else if (recording.cases.length > begun) restartClock();
    });
    worker.postMessage({ ...runtime, plan: planFor(text, limits) });
  });
}
