// The pieces of the toy. board.css places them from the variables set here.
import { element, setVariables } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { disksOn, isTower } from "./position.js";

/** The disks' paint. Light and deep tones take turns, so neighbours differ in grey too. */
export const TONES = [
  "#fbd85d",
  "#ee8a5e",
  "#bfe3a4",
  "#6aa9e0",
  "#f9c9d6",
  "#4fb8a5",
  "#ffd9a0",
  "#b592e0",
];

/**
 * @param {string} name
 * @param {string} [goal]
 */
export function makePeg(name, goal = "") {
  const wanted = disksOn(goal, name).reverse();
  const caption = element("span", { class: "caption" });
  if (wanted.length) {
    caption.classList.add("goal");
    const label = element("span", { class: "unseen" }, t("peg.wants"));
    caption.append(...(isTower(goal) ? [t("peg.goal")] : [label, inRuns(wanted)]));
  }
  return element(
    "div",
    { class: "peg", "data-peg": name, role: "img" },
    element("span", { class: "rod" }),
    element("span", { class: "grip" }),
    element("span", { class: "letter" }, name),
    caption,
  );
}

/**
 * Falling numbers, short enough for one line: 10, 8, 7, 6 is "10 8–6".
 * @param {number[]} disks
 */
function inRuns(disks) {
  const isInside = (/** @type {number} */ disk) =>
    disks.includes(disk + 1) && disks.includes(disk - 1);
  return disks
    .map((disk) => (isInside(disk) ? "–" : disk))
    .join(" ")
    .replace(/( –)+ /g, "–");
}

/**
 * @param {number} number
 * @param {number} count
 */
export function makeDisk(number, count) {
  const disk = element("div", { class: "disk", "data-disk": number }, String(number));
  const size = count === 1 ? 0.4 : (number - 1) / (count - 1);
  setVariables(disk, { size, tone: TONES[(number - 1) % TONES.length] });
  return disk;
}

/**
 * Arrows on the base for the allowed pairs, unless every pair is allowed.
 * @param {string} pegs
 * @param {string[]} [pairs]
 */
export function makeRuleArrows(pegs, pairs) {
  if (!pairs || pairs.length === pegs.length * (pegs.length - 1)) return [];
  return pairs.map((pair) => {
    const isLong = Math.abs(pegs.indexOf(pair[0]) - pegs.indexOf(pair[1])) > 1;
    const hasTwin = pairs.includes(pair[1] + pair[0]);
    return makeArrow(pegs, pair, `way ${isLong ? "under" : "straight"} ${hasTwin ? "twin" : ""}`);
  });
}

/**
 * @param {string} pegs
 * @param {string} move
 * @param {string} classes
 */
export function makeArrow(pegs, move, classes) {
  const [from, to] = [pegs.indexOf(move[0]), pegs.indexOf(move[1])];
  const direction = from < to ? "rightward" : "leftward";
  const arrow = element("span", { class: `${classes} ${direction}`, "data-move": move });
  setVariables(arrow, { first: Math.min(from, to), span: Math.abs(from - to) });
  return arrow;
}
