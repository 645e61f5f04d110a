// What a tower costs, exactly, and how the helpers share it out.
import { t } from "../ui/text.js";

const SECONDS_IN = { year: 31_557_600n, day: 86_400n, hour: 3600n, minute: 60n, second: 1n };

/** @param {number} disks */
export const costOf = (disks) => 2n ** BigInt(disks) - 1n;

/**
 * A time in its largest units.
 * @param {bigint} seconds
 * @param {string} locale
 * @param {number} [mostUnits]
 */
export function duration(seconds, locale, mostUnits = 2) {
  const parts = [];
  let left = seconds;
  for (const [unit, size] of Object.entries(SECONDS_IN)) {
    if (left < size || parts.length === mostUnits) continue;
    parts.push((left / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }));
    left %= size;
  }
  const time = parts.join(" ");
  return left ? t("run.about", { time }) : time;
}

/**
 * How the shortest solution stands after one of its moves. `parts` says, from the largest disk
 * down, whether that disk's helper is before its own move, at it or after it: 0, 1 or 2. Helpers
 * under the one who moves have no job, and -1.
 * @param {number} disks
 * @param {number} move Counted from 1.
 */
export function relayAt(disks, move) {
  const parts = [];
  let [source, via, target] = "ABC";
  let position = "";
  let left = move;
  let mover = 0;
  for (let disk = disks; disk > 0; disk -= 1) {
    const own = 2 ** (disk - 1);
    const part = mover ? -1 : Math.sign(left - own) + 1;
    parts.push(part);
    position = (mover ? via : part ? target : source) + position;
    if (part === 0) [via, target] = [target, via];
    if (part === 1) mover = disk;
    if (part === 2) [source, via, left] = [via, source, left - own];
  }
  return { parts, position, mover };
}
