// How a text was read, in words that need no knowledge of options or patterns.
import { isTower } from "../board/position.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { partsOf } from "./pattern.js";

/** @import { Options } from "./asking.js" */
/** @import { Remark, Report } from "./verdict.js" */

/** @param {Remark} remark */
export function say({ code, details }) {
  const verdict = details.verdict ? t(`check.would.${details.verdict}`) : "";
  const rules = details.option === "rules" ? t(`rules.${details.value}`) : "";
  return t(`check.says.${code}`, { ...details, verdict, rules });
}

/** @param {Report} report */
export function readAs({ disks, start, goal, rules, pegs, skipped_count, replay }) {
  const [from, to] = [start, goal].map((end) => (isTower(end) ? pegs[end[0]] : end));
  const size = t("disks", { count: disks });
  return [
    t("check.readAs", { size, from, to, rules: t(`rules.${rules}`) }),
    skipped_count ? t("check.skippedLines", { count: skipped_count }) : "",
    replay?.is_whole ? "" : t("check.partial"),
  ].join(t("check.space"));
}

/**
 * @param {Options} corrections
 * @param {Record<string, string>} [pegs] The text's name for each peg.
 */
export function correctionsText(corrections, pegs = {}) {
  const said = Object.entries(corrections).map(([option, value]) => {
    if (option === "pattern") return t("check.corrected.pattern");
    if (option === "disks") return t("disks", { count: value });
    if (option === "rules") return t(`rules.${value}`);
    const shown = option === "order" ? t(`check.order.${value}`) : (pegs[value] ?? value);
    return t("check.setting", { name: t(`check.${option}`), value: shown });
  });
  return t("check.corrected", { list: said.join(" · ") });
}

/**
 * A pattern as a line of the output, with a label in the place of each blank.
 * @param {string} pattern
 */
export function patternElement(pattern) {
  const parts = partsOf(pattern.trim()).map((part, index) => {
    if (index % 2 === 0) return part;
    return part === "{_}" ? "…" : element("mark", {}, t(`check.blank.${part.slice(1, -1)}`));
  });
  return element("code", { class: "pattern" }, ...parts);
}
