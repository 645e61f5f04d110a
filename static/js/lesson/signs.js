// What a student sees of the lesson: the strip in the header, the pause, and the end of the class.
import { find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";

/** @import { Ending, Steering } from "./attendance.js" */

const NOTICE_MS = 5000;

export class Signs {
  #pause = find("#paused", HTMLDialogElement);
  #isPaused = false;
  #noticeTimer = 0;
  /** @type {string | null} */
  #chosen = null;

  constructor() {
    // The page under the pause takes no keys, and Esc must not lift it even for a moment.
    const holdKey = (/** @type {KeyboardEvent} */ event) => {
      if (!this.#isPaused) return;
      event.stopImmediatePropagation();
      if (event.key === "Escape" || !this.#pause.open) event.preventDefault();
    };
    addEventListener("keydown", holdKey, { capture: true });
    // A phone's Back also asks a dialog to close, and the second time it cannot be refused.
    this.#pause.addEventListener("cancel", (event) => event.preventDefault());
    this.#pause.addEventListener("close", () => this.#drawPause());
    for (const link of sectionLinks()) {
      link.addEventListener("click", (event) => {
        if (!this.#chosen || link.dataset.section === this.#chosen) return;
        event.preventDefault();
        this.tellOfPart(this.#chosen);
      });
    }
  }

  /**
   * @param {Steering} steering
   * @param {boolean} isInClass
   * @param {boolean} isLost
   */
  draw({ on, paused, part }, isInClass, isLost) {
    for (const line of document.querySelectorAll(".lesson-lost")) {
      setText(line, isLost ? t("lesson.lost") : "");
    }
    document.documentElement.classList.toggle("in-class", isInClass);
    document.documentElement.classList.toggle("in-lesson", on);
    this.#chosen = part;
    for (const link of sectionLinks()) {
      link.classList.toggle("shut", part !== null && link.dataset.section !== part);
    }
    if (!part) this.#say("");
    this.#isPaused = paused;
    this.#drawPause();
  }

  /** @param {string} part */
  tellOfPart(part) {
    this.#say(t("lesson.chosen", { part: t(`nav.${part}`) }));
  }

  /** @param {Ending} ending */
  tellOfEnd(ending) {
    if (ending === "left") return;
    // The finish card is a dialog within the page, and closes with its game.
    for (const dialog of document.querySelectorAll("dialog")) {
      if (dialog.parentElement === document.body) dialog.close();
    }
    setText(find("#class-over-title"), t(`lesson.${ending}`));
    setText(find("#class-over p"), t(`lesson.${ending}.about`));
    find("#class-over", HTMLDialogElement).showModal();
  }

  /** @param {string} text */
  #say(text) {
    setText(find("#lesson-notice"), text);
    clearTimeout(this.#noticeTimer);
    if (text) this.#noticeTimer = setTimeout(() => this.#say(""), NOTICE_MS);
  }

  #drawPause() {
    if (this.#isPaused === this.#pause.open) return;
    if (!this.#isPaused) return this.#pause.close();
    this.#pause.showModal();
    // A student in mid-line must not press Leave with their next Enter.
    find("#paused-title").focus();
    document.dispatchEvent(new Event("classpause"));
  }
}

/** @returns {NodeListOf<HTMLElement>} */
const sectionLinks = () =>
  document.querySelectorAll(".site-header [data-section]:not([data-section=class])");
