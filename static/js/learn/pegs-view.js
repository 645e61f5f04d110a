// The pegs as stacks, with each move as a pop and a push.
import { disksOn, topDisk } from "../board/position.js";
import { element, find } from "../ui/dom.js";

/** @import { Step } from "./timeline.js" */

/** @param {Step} step */
export function drawPegs({ kind, move, position }) {
  const disk = kind === "move" && move && topDisk(position, move[1]);
  const actions = disk ? { [move[0]]: `pop() → ${disk}`, [move[1]]: `push(${disk})` } : {};
  const stacks = [..."ABC"].map((peg) =>
    element(
      "li",
      {},
      element("code", {}, `${peg} [${disksOn(position, peg).reverse().join(", ")}]`),
      element("code", { class: "action" }, actions[peg] ?? ""),
    ),
  );
  find("#pegs ul").replaceChildren(...stacks);
}
