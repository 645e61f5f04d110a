// Asking the server for a verdict.
import { api } from "../net/api.js";
import { pageData } from "../ui/text.js";

/** @import { Refusal } from "../game/state.js" */
/** @import { Report } from "./verdict.js" */

/** @typedef {Record<string, string>} Options */
/** @typedef {{ok: true, report: Report, corrections: Options} | {ok: false, error: Refusal}} Outcome */

// Longer than the server lets a check run.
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
  const answer = await api(`/check?${query}`, body, "POST", PATIENCE_MS);
  return answer.ok ? { ok: true, report: answer.body, corrections } : answer;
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
 * Its score is its number of legal moves, doubled if they solve the puzzle. So a solution beats
 * itself plus one stray move, but a reading that finds only one move loses to a long faulty one.
 * @param {Report} report
 */
function reach(report) {
  if (report.verdict === "unreadable") return -1;
  return report.moves * (isSolved(report) ? 2 : 1);
}
