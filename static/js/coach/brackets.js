// A round as the player made it. A tower move is a bracket that opens into its three parts.
import { disksMoved, moveOf, stepsOf, threeParts } from "../board/position.js";
import { moveText } from "../board/words.js";
import { actionButton, element } from "../ui/dom.js";
import { t } from "../ui/text.js";

/** @import { Round } from "./reviewing.js" */

/**
 * @typedef {object} Gesture A tower move, a single move, or a run of single moves.
 * @property {number} after How many steps came before it.
 * @property {number} steps
 * @property {string | null} move Null for a run.
 */

/**
 * @param {Pick<Round, "moves" | "towers">} round
 * @returns {Gesture[]}
 */
export function gesturesOf({ moves, towers }) {
  /** @type {Gesture[]} */
  const gestures = [];
  let after = 0;
  /** @type {(steps: number, move: string | null) => void} */
  const add = (steps, move) => {
    if (steps) gestures.push({ after, steps, move });
    after += steps;
  };
  /** @param {number} end */
  const addSinglesUpTo = (end) => add(end - after, end - after === 1 ? moves[after] : null);
  for (const { step, from, to, disks } of towers) {
    addSinglesUpTo(step - 1);
    add(2 ** disks - 1, moveOf(from, to, disks));
  }
  addSinglesUpTo(moves.length);
  return gestures;
}

/**
 * @param {string} move A tower move.
 * @param {number} after
 * @returns {Gesture[]}
 */
export function partsOf(move, after) {
  const [aside, across, back] = threeParts(move);
  const half = stepsOf(aside);
  return [
    { after, steps: half, move: aside },
    { after: after + half, steps: 1, move: across },
    { after: after + half + 1, steps: half, move: back },
  ];
}

/**
 * Choosing an item shows the position that it led to.
 * @param {Gesture} gesture
 * @param {string[]} positions
 * @param {(step: number) => void} goTo
 * @returns {HTMLElement}
 */
export function gestureItem({ after, steps, move }, positions, goTo) {
  const name = move ? moveText("gesture", positions[after], move) : t("gesture.singles");
  const label = [
    element("span", {}, name),
    element("small", {}, t("review.steps", { count: steps })),
  ];
  const show = () => goTo(after + steps);
  if (!move || disksMoved(move) < 2) return element("li", {}, actionButton(show, ...label));
  const [summary, parts] = [element("summary", {}, ...label), element("ol")];
  summary.addEventListener("click", () => {
    // Made when first asked for: a tower of nine opens into 766 items.
    if (!parts.children.length) {
      parts.append(...partsOf(move, after).map((part) => gestureItem(part, positions, goTo)));
    }
    show();
  });
  return element("li", {}, element("details", {}, summary, parts));
}
