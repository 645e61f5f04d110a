// One press of Run, from the text to its feedback.
import { api } from "../net/api.js";
import { refusalText, t } from "../ui/text.js";
import { foreignSign } from "./errors.js";
import { feedbackOn, slipFeedback } from "./feedback.js";
import { loadRuntime, record } from "./runner.js";

/** @import { Feedback } from "./feedback.js" */
/** @import { Limits } from "./recording.js" */

/**
 * @param {string} text
 * @param {Limits} limits
 * @param {string} locale
 * @returns {Promise<Feedback | {problem: string}>} A problem is no fault of the program.
 */
export async function attempt(text, limits, locale) {
  if (text.length > limits.characters) {
    const blanks = { most: limits.characters.toLocaleString(locale) };
    return slipFeedback({ mistake: "text_too_long", line: 0, blanks });
  }
  const sign = foreignSign(text);
  if (sign) return slipFeedback(sign);
  const runtime = await loadRuntime();
  if (!runtime) return { problem: t("write.notLoaded") };
  const recording = await record(text, runtime, limits);
  if (!recording) return { problem: t("write.notStarted") };
  if (!recording.hasCalls) return feedbackOn(text, recording, null, limits, locale);
  const answer = await api("/judge", recording.forJudging());
  if (!answer.ok) return { problem: t("write.notJudged", { reason: refusalText(answer.error) }) };
  return feedbackOn(text, recording, answer.body, limits, locale);
}
