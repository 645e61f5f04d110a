// The worker that runs a student's program, once. It imports nothing of ours and is handed all that
// it needs, because its security policy lets it reach no server at all.

// What a worker could still use to leave something behind, or to reach another tab.
const TAKEN_AWAY = ["indexedDB", "caches", "BroadcastChannel", "navigator"];
// More than the default, which runs out before the limit on depth is reached.
const STACK_WORDS = 16 * 1024;
const HEAP_BYTES = 4 * 1024 * 1024;

/** @import { Message } from "../recording.js" */

/**
 * @typedef {object} Page The module that recorder.py imports.
 * @property {string} plan_json
 * @property {() => void} begin_case
 * @property {(code: string, name: string, line: number) => void} tell_event
 * @property {(ending: string, type: string, message: string, line: number) => void} tell_stop
 */

/** @type {(message: Message) => void} */
const post = (message) => postMessage(message);

/** @param {MessageEvent<import("../runner.js").Job>} message */
async function run({ data: { loader, binary, recorder, plan } }) {
  /** @type {number[]} */
  let printed = [];
  let lines = 0;
  const decoder = new TextDecoder();
  function flush() {
    if (printed.length) {
      const text = decoder.decode(new Uint8Array(printed), { stream: true });
      post({ kind: "output", text, bytes: printed.length });
    }
    printed = [];
  }
  /** @param {Uint8Array} bytes */
  function print([byte]) {
    // Lines go at once at first, so that they show even if an endless loop follows.
    if (printed.push(byte) >= 4096 || (byte === 10 && ++lines < 200)) flush();
  }

  const { loadMicroPython } = await import(URL.createObjectURL(loader));
  const python = await loadMicroPython({
    url: URL.createObjectURL(binary),
    pystack: STACK_WORDS,
    heapsize: HEAP_BYTES,
    linebuffer: false,
    stdin: () => null,
    stdout: print,
    stderr: print,
  });
  for (const name of TAKEN_AWAY) {
    for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
      Reflect.deleteProperty(owner, name);
    }
  }
  /** @param {Message} message */
  function tell(message) {
    flush();
    post(message);
  }
  /** @type {Page} */
  const page = {
    plan_json: JSON.stringify(plan),
    begin_case: () => tell({ kind: "case" }),
    tell_event: (code, name, line) => tell({ kind: "event", code, name, line }),
    tell_stop: (ending, type, message, line) =>
      tell({ kind: "stop", ending, error: { type, message, line } }),
  };
  python.registerJsModule("page", page);
  post({ kind: "started" });
  try {
    python.runPython(recorder);
  } catch (error) {
    // After a stop the page heeds nothing. Otherwise the browser's own stack or memory gave out.
    const isTooDeep = /stack|recursion/i.test(String(error));
    post({ kind: "stop", ending: isTooDeep ? "too_deep" : "no_memory" });
  }
}

addEventListener("message", (message) => run(message).catch(() => post({ kind: "broken" })), {
  once: true,
});
