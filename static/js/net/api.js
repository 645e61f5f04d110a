/** @import { Refusal } from "../game/state.js" */

/** @typedef {{ok: true, body: any} | {ok: false, error: Refusal}} Answer */

export const RETRY_MS = 1000;
// On a connection that has died silently, the browser would wait for minutes.
const PATIENCE_MS = 15_000;

/**
 * Call the HTTP API. A lost connection comes back as the refusal `offline`; nothing throws.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is an ArrayBuffer.
 * @param {string} [method]
 * @returns {Promise<Answer>}
 */
export async function api(path, body, method = body ? "POST" : "GET", waitMs = PATIENCE_MS) {
  const asJson = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const sent = body instanceof ArrayBuffer ? { body } : body && asJson;
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), waitMs);
  try {
    const response = await fetch(`/api${path}`, { method, signal: request.signal, ...sent });
    const answer = await response.json();
    return response.ok ? { ok: true, body: answer } : { ok: false, error: answer.error };
  } catch {
    return { ok: false, error: { code: "offline" } };
  } finally {
    clearTimeout(deadline);
  }
}

/**
 * Wrap an async job so that calls made while it runs become one more run after it.
 * @param {() => Promise<void>} job
 */
export function oneAtATime(job) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
}
