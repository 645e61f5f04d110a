import { isTypedElsewhere } from "../ui/shell.js";
import { pegOf } from "./hand.js";

/** @import { Hand } from "./hand.js" */

/** @type {Record<string, string>} */
const PEG_KEYS = { 1: "A", 2: "B", 3: "C", 4: "D", a: "A", b: "B", c: "C", d: "D" };
/** @type {Record<string, number>} */
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };
/** Down holds one disk more, and up one fewer. @type {Record<string, 1 | -1>} */
const GRIP_KEYS = { ArrowDown: 1, "+": 1, "=": 1, ArrowUp: -1, "-": -1 };

/**
 * @param {Hand} hand
 * @param {(command: "undo" | "redo") => void} onHistory
 */
export function bindKeys(hand, onHistory) {
  document.addEventListener("keydown", (event) => {
    if (isTypedElsewhere(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      onHistory(key === "z" && !event.shiftKey ? "undo" : "redo");
      return event.preventDefault();
    }
    if (hand.board.held && hand.liftsTowers && event.key in GRIP_KEYS) {
      hand.regrip(GRIP_KEYS[event.key]);
      return event.preventDefault();
    }
    // Some layouts, such as the French one, need Shift for the digits.
    if (event.repeat || (event.shiftKey && !/^\d$/.test(key))) return;
    const focused = pegOf(event);
    if (key === "escape") return hand.drop(null);
    if (key in PEG_KEYS) {
      hand.pickOrDrop(PEG_KEYS[key]);
    } else if (focused && (key === "enter" || key === " ")) {
      hand.pickOrDrop(focused);
    } else if (focused && event.key in SIDEWAYS) {
      const names = [...hand.board.pegs.keys()];
      hand.board.pegs.get(names[names.indexOf(focused) + SIDEWAYS[event.key]])?.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
