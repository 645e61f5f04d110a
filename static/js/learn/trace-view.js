import { element, find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { updateRows } from "./rows.js";
import { printedBy } from "./textbook.js";

/** @import { Trace } from "./textbook.js" */
/** @import { Step } from "./timeline.js" */

// Enough for all of five disks. Ten have 2,557 lines, too many to lay out at every step.
const MOST_LINES = 80;

/** @param {Trace} trace */
const totalOf = ({ disks }) => t("trace.total", { count: 2 ** disks - 1 });

/**
 * @param {Trace} trace
 * @param {Step} step
 */
export function drawTrace(trace, step) {
  const list = find("#lines");
  const printed = printedBy(trace, step.index);
  const earlier = Math.max(0, printed.length - MOST_LINES);
  const rows = printed.slice(earlier).map(({ kind, line }, place) => ({
    key: `${earlier + place} ${line}`,
    make: () => element("li", { class: `is-${kind}` }, line ?? ""),
  }));
  const isOver = step.index === trace.events.length;
  if (isOver) rows.push({ key: totalOf(trace), make: () => element("li", {}, totalOf(trace)) });
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  updateRows(list, rows);
  if (isOver || step.kind !== "return") list.lastElementChild?.setAttribute("aria-current", "step");
  const note = earlier ? t("trace.earlier", { count: earlier }) : "";
  setText(find("#trace-note"), printed.length ? note : t("trace.empty"));
}

export function scrollTrace() {
  const box = find("#trace .scroller");
  box.scrollTop = box.scrollHeight;
}

/** @param {Trace} trace */
export function wholeTrace(trace) {
  return [...printedBy(trace, Infinity).map(({ line }) => line), totalOf(trace), ""].join("\n");
}
