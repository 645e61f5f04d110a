// Native HTML5 drag and drop.
import { element } from "../ui/dom.js";
import { pegOf } from "./hand.js";
import { SLOP_PX } from "./pointer.js";

/** @import { Hand } from "./hand.js" */

/** @param {Hand} hand */
export function bindDragAndDrop(hand) {
  const { board } = hand;
  // The disk itself follows the pointer, so the browser's faded copy of it is made invisible.
  // Safari ignores a drag image that is not in the document.
  const nothing = document.body.appendChild(element("img", { class: "unseen", alt: "" }));
  nothing.src =
    "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==";
  /** @type {{peg: string, disk: number, x: number, y: number, isLifted: boolean} | null} */
  let drag = null;

  // Not done in `dragstart`: Chromium abandons a drag whose element moves during that event.
  function lift() {
    if (!drag || drag.isLifted) return;
    drag.isLifted = true;
    hand.pick(drag.peg, drag.disk);
  }

  board.host.addEventListener("dragstart", (event) => {
    const [peg, { target }] = [pegOf(event), event];
    if (!peg || event.defaultPrevented || !(target instanceof HTMLElement && target.draggable)) {
      return event.preventDefault();
    }
    drag = {
      peg,
      disk: Number(target.dataset.disk),
      x: event.clientX,
      y: event.clientY,
      isLifted: false,
    };
    if (!event.dataTransfer) return;
    event.dataTransfer.effectAllowed = "move";
    event.dataTransfer.setData("application/x-hanoi-peg", peg);
    event.dataTransfer.setDragImage(nothing, 0, 0);
  });

  for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
    document.addEventListener(type, (event) => {
      if (!drag) return;
      event.preventDefault();
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) >= SLOP_PX) lift();
      if (drag.isLifted) board.dragTo(event.clientX, event.clientY);
    });
  }

  document.addEventListener("drop", (event) => {
    if (!drag) return;
    event.preventDefault();
    const peg = board.pegAt(event.clientX, event.clientY) ?? pegOf(event);
    if (peg !== drag.peg) lift();
    if (drag.isLifted) hand.drop(peg);
    else hand.pickOrDrop(drag.peg, drag.disk);
    drag = null;
  });

  document.addEventListener("dragend", () => {
    if (drag) hand.drop(null);
    drag = null;
  });
}
