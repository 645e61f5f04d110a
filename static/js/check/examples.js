// Outputs to try, made by running small solvers: one right, one with a slip, one with a detour.
import { t } from "../ui/text.js";

/**
 * @param {number} disk
 * @param {string} pegs The source, the target and the spare.
 * @param {boolean} slips Whether the second call gets its target and spare the wrong way round.
 * @returns {{disk: number, from: string, to: string}[]}
 */
function solve(disk, pegs, slips) {
  if (!disk) return [];
  const [from, to, spare] = pegs;
  return [
    ...solve(disk - 1, from + spare + to, slips),
    { disk, from, to },
    ...solve(disk - 1, spare + (slips ? from + to : to + from), slips),
  ];
}

/**
 * @param {number} count
 * @param {boolean} slips
 */
function printed(count, slips) {
  const lines = solve(count, "ACB", slips).map((move) => t("check.sample.move", move));
  const total = t("check.sample.total", { count: lines.length });
  return [t("check.sample.prompt", { count }), ...lines, total].join("\n");
}

function detour() {
  const moves = solve(3, "ACB", false).map(({ from, to }) => from + to);
  moves.splice(4, 1, "BC", "CA");
  const list = moves.map(([from, to]) => `('${from}', '${to}')`).join(", ");
  return `${t("check.sample.prompt", { count: 3 })}\n[${list}]`;
}

/** @type {Record<string, () => string>} */
export const examples = {
  right: () => printed(3, false),
  slip: () => printed(4, true),
  long: detour,
};
