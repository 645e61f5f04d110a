// Joins the desk to Run, and a run to its result and replay.
import { find, setEnabled, setText } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { t } from "../ui/text.js";
import { attempt } from "./attempt.js";
import { Desk } from "./desk.js";
import { Replay } from "./replay.js";
import { ResultView } from "./result-view.js";
import { loadRuntime } from "./runner.js";

/** @import { Store } from "../ui/storage.js" */
/** @import { Feedback } from "./feedback.js" */
/** @import { Limits } from "./recording.js" */

/**
 * @param {Limits} limits
 * @param {Store} lasting Where the draft is kept.
 * @param {Store} passing Where changes to code on loan are kept.
 * @param {(feedback: Feedback, text: string) => void} [onAttempt]
 */
export function startWorkbench(limits, lasting, passing, onAttempt) {
  const desk = new Desk(lasting, passing, followText);
  const replay = new Replay(followText);
  const result = new ResultView(replay);
  const runButton = find("[data-run]");
  /** The text that the result is about. @type {string | null} */
  let judged = null;
  let isRunning = false;
  let pressedAt = -Infinity;

  /** @param {boolean} isByButton */
  async function run(isByButton) {
    if (isRunning || !desk.isReady()) return;
    const { text } = desk;
    const isRepeat = text === judged;
    const isDoubleTap = isRepeat && performance.now() - pressedAt <= DOUBLE_TAP_MS;
    pressedAt = performance.now();
    showRunning(true);
    result.withdraw();
    const outcome = await attempt(text, limits, document.documentElement.lang).finally(() =>
      showRunning(false),
    );
    if ("problem" in outcome) return desk.complain(outcome.problem);
    judged = text;
    result.show(outcome, text);
    if (!isDoubleTap) onAttempt?.(outcome, text);
    // Whoever runs the same text again is stuck.
    if (isRepeat && !isDoubleTap) result.giveHint();
    followText();
    result.reveal(isByButton);
  }

  /** @param {boolean} isNowRunning */
  function showRunning(isNowRunning) {
    isRunning = isNowRunning;
    setEnabled(runButton, !isRunning);
    setText(find("span", HTMLElement, runButton), t(isRunning ? "write.running" : "write.run"));
  }

  /** A run's lines are marked only in the text that was run. */
  function followText() {
    const isCurrent = desk.text === judged;
    desk.mark(isCurrent ? replay.line : 0, isCurrent ? (result.feedback?.line ?? 0) : 0);
    result.setStale(!isCurrent);
  }

  loadRuntime();
  runButton.addEventListener("click", () => run(true));
  find("#to-code").addEventListener("click", () => desk.reveal());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    run(false);
  });
}
