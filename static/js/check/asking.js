// Asking the server for a verdict.
import { pageData } from "../ui/text.js";

/** @import { Refusal } from "../game/state.js" */
/** @import { Report } from "./verdict.js" */

/** @typedef {Record<string, string>} Options */
/** @typedef {{ok: true, report: Report, corrections: Options} | {ok: false, error: Refusal}} Outcome */

// Longer than the server lets a check run. On a silently dead line the browser would wait minutes.
const PATIENCE_MS = 45_000;

/**
 * @param {Blob} text
 * @param {Options} options The form's.
 * @param {Options} corrections They overrule the form.
 * @returns {Promise<Outcome>}
 */
export async function ask(text, options, corrections) {
  if (text.size > pageData.mostBytes) return { ok: false, error: { code: "too_large" } };
  // A file that has changed since it was chosen can no longer be read.
  const body = await text.arrayBuffer().catch(() => null);
  if (!body) return { ok: false, error: { code: "file_changed" } };
  const query = new URLSearchParams({ ...options, ...corrections });
  if (corrections.pattern) query.delete("order");
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/api/check?${query}`, {
      method: "POST",
      body,
      signal: request.signal,
    });
    const answer = await response.json();
    return response.ok
      ? { ok: true, report: answer, corrections }
      : { ok: false, error: answer.error };
  } catch {
    return { ok: false, error: { code: "offline" } };
  } finally {
    clearTimeout(deadline);
  }
}

/**
 * Of several ways to read one text, the one that plays furthest.
 * @param {Options[]} readings The one that takes the most lines comes first, and wins a tie.
 * @param {(corrections: Options) => Promise<Outcome>} tryOne
 */
export async function bestOf([first, ...rest], tryOne) {
  let best = await tryOne(first);
  for (const corrections of rest) {
    if (!best.ok || isSolved(best.report)) break;
    const next = await tryOne(corrections);
    if (!next.ok || reach(next.report) > reach(best.report)) best = next;
  }
  return best;
}

/** @param {Report} report */
export const isSolved = ({ verdict }) => verdict === "optimal" || verdict === "solved";

/**
 * A solution counts double: it beats the same moves with a quoted one after them, but the one move
 * of the largest disk does not beat a faulty run.
 * @param {Report} report
 */
function reach(report) {
  if (report.verdict === "unreadable") return -1;
  return report.moves * (isSolved(report) ? 2 : 1);
}
