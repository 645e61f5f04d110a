// The daily puzzle's result, in the win message.
import { api } from "../net/api.js";
import { bindCopy } from "../ui/copy.js";
import { element, find, setText } from "../ui/dom.js";
import { hasShareSheet, sendBySheet } from "../ui/share-sheet.js";
import { t } from "../ui/text.js";

/**
 * @typedef {object} Result See docs/protocol.md.
 * @property {string} daily
 * @property {number} steps
 * @property {number} minimum
 * @property {number} helps
 * @property {number} restarts
 * @property {number[]} wasted
 * @property {number} streak
 * @property {string} url
 */

const MOST_MARKS = 50;

let lineToShare = "";

/**
 * For each step up to a limit, whether it was wasted.
 * @param {Result} result
 */
const marksOf = ({ steps, wasted }) =>
  Array.from({ length: Math.min(steps, MOST_MARKS) }, (_, index) => wasted.includes(index + 1));

/** @param {Result} result */
const caveatsOf = ({ helps, restarts }) => [
  ...(restarts ? [t("daily.attempt", { number: restarts + 1 })] : []),
  ...(helps ? [t("daily.helped")] : []),
];

/**
 * It shows which moves were good, and not what they were.
 * @param {Result} result
 */
export function shareLine(result) {
  const { daily, steps, minimum, streak, url } = result;
  const marks = marksOf(result).map((isWasted) => (isWasted ? "🔻" : "🟩"));
  const facts = [
    t("daily.share", { daily, steps, minimum }),
    ...caveatsOf(result),
    ...(streak > 1 ? [t("daily.streak", { count: streak })] : []),
  ];
  return [facts.join(" · "), marks.join("") + (steps > MOST_MARKS ? "…" : ""), url].join("\n");
}

/** @param {string} day */
export async function drawDailyResult(day) {
  const answer = await api(`/daily/${day}`);
  if (!answer.ok) return;
  /** @type {Result} */
  const result = answer.body;
  const { steps, minimum, wasted, streak } = result;
  if (!lineToShare) bindSharing(find("#daily-share"));
  lineToShare = shareLine(result);
  const facts = [t("daily.score", { steps, minimum }), ...caveatsOf(result)];
  setText(find("#daily-score"), facts.join(" · "));
  setText(find("#daily-streak"), t("daily.streak", { count: streak }));
  const marks = marksOf(result).map((isWasted) =>
    element("i", { class: isWasted ? "wasted" : "" }),
  );
  find("#daily-marks").replaceChildren(...marks);
  find("#daily-marks").setAttribute(
    "aria-label",
    t("daily.marks", { steps, wasted: wasted.length }),
  );
  find("#daily-result").hidden = false;
}

/** @param {HTMLElement} button */
function bindSharing(button) {
  if (hasShareSheet()) button.addEventListener("click", () => sendBySheet({ text: lineToShare }));
  else bindCopy(button, () => lineToShare);
  setText(find("span", HTMLElement, button), t(hasShareSheet() ? "daily.send" : "daily.copy"));
}
