// The Run button: it takes the code from the blanks or the editor, and shows the result.
import { find, setEnabled, setText } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { t } from "../ui/text.js";
import { attemptBlanks, attemptText, isTooLong } from "./attempt.js";
import { Desk } from "./desk.js";
import { feedbackOn } from "./feedback.js";
import { Interpreter } from "./interpreter.js";
import { showPythonStatus } from "./python-status.js";
import { Replay } from "./replay.js";
import { ResultView } from "./result-view.js";

/** @import { Store } from "../ui/storage.js" */
/** @import { Cases } from "./blanks-run.js" */
/** @import { File } from "./download.js" */
/** @import { Feedback } from "./feedback.js" */
/** @import { Limits } from "./interpreter.js" */

/**
 * @param {{files: File[], cases: Cases, limits: Limits}} data From the server.
 * @param {Store} store For the draft.
 * @param {(feedback: Feedback, program: string) => void} [onAttempt] The program is in Python.
 */
export function startWorkbench({ files, cases, limits }, store, onAttempt) {
  const interpreter = new Interpreter(files, limits, showProgress);
  const desk = new Desk(store, followDesk, () => interpreter.retire());
  const replay = new Replay(followDesk);
  const result = new ResultView(replay);
  const runButton = find("[data-run]");
  /** The text that the result is about. @type {string | null} */
  let judged = null;
  /** The run that is under way. @type {{way: string} | null} */
  let running = null;
  let pressedAt = -Infinity;

  /** @param {boolean} isByButton */
  async function run(isByButton) {
    if (running || !desk.isReady()) return;
    const isDoubleTap = desk.text === judged && performance.now() - pressedAt <= DOUBLE_TAP_MS;
    const thisRun = { way: desk.way };
    pressedAt = performance.now();
    running = thisRun;
    showProgress();
    result.withdraw();
    // What is run is the text as it stands once Python is ready.
    if (desk.way === "editor" && !isTooLong(desk.text, limits)) await interpreter.start();
    if (running !== thisRun) return;
    const { text, blanks } = desk;
    const program = desk.way === "editor" ? text : blanks.filling.textIn("python");
    const outcome = await (desk.way === "editor"
      ? attemptText(text, interpreter, limits)
      : attemptBlanks(blanks.filling, blanks.language, cases, limits));
    if (running !== thisRun) return;
    running = null;
    showProgress();
    if ("problem" in outcome) return desk.complain(outcome.problem);
    const feedback = feedbackOn(outcome, document.documentElement.lang);
    result.show(feedback, text);
    if (!isDoubleTap) onAttempt?.(feedback, program);
    // Whoever runs the same text again is stuck.
    if (text === judged && !isDoubleTap) result.giveHint();
    judged = text;
    followDesk();
    result.reveal(isByButton);
  }

  function showProgress() {
    const isWaiting = running?.way === "editor" && interpreter.status.stage !== "ready";
    const label = isWaiting ? "write.awaiting" : running ? "write.running" : "write.run";
    setEnabled(runButton, !running);
    setText(find("span", HTMLElement, runButton), t(label));
    showPythonStatus(interpreter.status, isWaiting);
  }

  function followDesk() {
    if (desk.way === "editor") interpreter.prepare();
    // The blanks need not wait for a Python that is still on its way.
    if (running && running.way !== desk.way) {
      running = null;
      showProgress();
    }
    // A run's lines are marked only in the text that was run.
    const isCurrent = desk.text === judged;
    desk.mark(isCurrent ? replay.line : 0, isCurrent ? (result.feedback?.line ?? 0) : 0);
    result.setStale(!isCurrent);
  }

  showProgress();
  followDesk();
  runButton.addEventListener("click", () => run(true));
  find("#to-code").addEventListener("click", () => desk.reveal());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    run(false);
  });
}
