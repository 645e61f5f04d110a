import { find, setEnabled, setText } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { startShell } from "../ui/shell.js";
import { pageData, t } from "../ui/text.js";
import { attempt } from "../write/attempt.js";
import { Desk } from "../write/desk.js";
import { Replay } from "../write/replay.js";
import { ResultView } from "../write/result-view.js";
import { loadRuntime } from "../write/runner.js";

startShell();
const desk = new Desk(followText);
const replay = new Replay(followText);
const result = new ResultView(replay);
const runButton = find("[data-run]");
/** The text that the result is about. @type {string | null} */
let judged = null;
let isRunning = false;
let pressedAt = -Infinity;

loadRuntime();
runButton.addEventListener("click", () => run(true));
find("#to-code").addEventListener("click", () => desk.reveal());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  run(false);
});

/** @param {boolean} isByButton */
async function run(isByButton) {
  if (isRunning || !desk.isReady()) return;
  const { text } = desk;
  const isAskingAgain = text === judged && performance.now() - pressedAt > DOUBLE_TAP_MS;
  pressedAt = performance.now();
  showRunning(true);
  result.withdraw();
  const outcome = await attempt(text, pageData.limits, document.documentElement.lang).finally(() =>
    showRunning(false),
  );
  if ("problem" in outcome) return desk.complain(outcome.problem);
  judged = text;
  result.show(outcome, text);
  // Whoever runs the same text again is stuck.
  if (isAskingAgain) result.giveHint();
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
