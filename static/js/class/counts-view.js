// The best count for each size, to project while the class guesses the next.
import { find, setText } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { storage } from "../ui/storage.js";
import { pageData, t } from "../ui/text.js";
import { bestCount } from "./glance.js";

/** @import { Student } from "./roster.js" */

export class CountsView {
  /** This size and all larger ones are covered: a quick student must not give the answer away. */
  #coveredFrom = storage.get("covered", pageData.code) ?? Infinity;
  /** @type {Student[]} */
  #students = [];
  #pressedAt = -Infinity;

  constructor() {
    for (const disks of pageData.sizes) {
      cardOf(disks).addEventListener("click", ({ timeStamp }) => {
        if (timeStamp - this.#pressedAt < DOUBLE_TAP_MS) return;
        this.#pressedAt = timeStamp;
        this.#coveredFrom = disks < this.#coveredFrom ? disks : disks + 1;
        storage.set("covered", this.#coveredFrom, pageData.code);
        this.draw(this.#students);
      });
    }
  }

  /** @param {Student[]} students */
  draw(students) {
    this.#students = students;
    for (const disks of pageData.sizes) {
      const [card, isCovered] = [cardOf(disks), disks >= this.#coveredFrom];
      const best = isCovered ? null : bestCount(students, disks);
      const note = isCovered ? "counts.covered" : best ? "students" : "counts.nobody";
      card.setAttribute("aria-pressed", String(isCovered));
      card.classList.toggle("known", best !== null);
      setText(find("strong", HTMLElement, card), best?.steps ?? "?");
      setText(find("small", HTMLElement, card), t(note, { count: best?.holders ?? 0 }));
    }
  }
}

/** @param {number} disks */
const cardOf = (disks) => find(`#best [value="${disks}"]`);
