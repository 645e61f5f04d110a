import { Board } from "../board/board.js";
import { Entry } from "../check/entry.js";
import { ReplayView } from "../check/replay.js";
import { say, showVerdict } from "../check/verdict.js";
import { noteWork } from "../lesson/work.js";
import { find } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

/** @import { Report } from "../check/verdict.js" */

startShell();
new Board(find("#toy")).show({ position: "BBACA", goal: "CCCCC" });
const replay = new ReplayView();
const entry = new Entry(takeReport, leaveReport);

// A verdict is an entry in the history, so Back returns to the text and a reload keeps the verdict.
addEventListener("popstate", show);
find("#edit").addEventListener("click", () => {
  leaveReport();
  entry.focus();
});
if (history.state?.file) entry.choose(history.state.file);
show();

/**
 * @param {Report} report
 * @param {File | null} file
 */
function takeReport(report, file) {
  if (!entry.isExample) noteWork({ kind: "check", verdict: report.verdict });
  if (!report.replay) return entry.complain(say(report.finding));
  if (history.state?.report) history.replaceState({ report, file }, "");
  else history.pushState({ report, file }, "");
  show();
}

function leaveReport() {
  if (!find("#entry").hidden) return;
  showEntry();
  history.back();
}

function askForSize() {
  leaveReport();
  find("[name=disks]").focus();
}

function showEntry() {
  replay.close();
  find("#result").hidden = true;
  find("#entry").hidden = false;
}

function show() {
  /** @type {Report | undefined} */
  const report = history.state?.report;
  if (!report?.replay) return showEntry();
  find("#entry").hidden = true;
  find("#result").hidden = false;
  showVerdict(report, (option, value) => entry.retry(option, value), askForSize);
  replay.open(report, report.replay);
  scrollTo(0, 0);
  find("#verdict-title").focus();
}
