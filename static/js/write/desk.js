import { bindSwitch, showSwitch } from "../learn/switch.js";
import { find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { BlanksView } from "./blanks-view.js";
import { codeInLink, Draft } from "./draft.js";
import { Editor } from "./editor.js";

/** @import { Store } from "../ui/storage.js" */

/**
 * Put a program in the editor, unless someone has begun to write here.
 * @param {Store} store
 * @param {string} program
 */
export function fillEmptyDesk(store, program) {
  if ((store.get("write.draft") ?? store.get("write.blanks")) !== null) return;
  new Draft(store).edit(program);
  store.set("write.way", "editor");
}

/** The two ways to write a program, the blanks and the editor, and the text that Run takes. */
export class Desk {
  #store;
  #draft;
  #editor;
  #onChange;
  #onOtherCode;

  /**
   * @param {Store} store
   * @param {() => void} onChange Called whenever `text` or `way` may have changed.
   * @param {() => void} onOtherCode Called when the editor takes up code from another source.
   */
  constructor(store, onChange, onOtherCode) {
    this.#store = store;
    this.#draft = new Draft(store);
    this.#onChange = onChange;
    this.#onOtherCode = onOtherCode;
    const asksForBlanks = new URLSearchParams(location.search).get("exercise") === "blanks";
    this.way = store.get("write.way") === "editor" && !asksForBlanks ? "editor" : "blanks";
    this.blanks = new BlanksView(store, () => this.#changed());
    this.#editor = new Editor((text) => {
      this.#draft.edit(text);
      this.#changed();
    });
    bindSwitch(find("#ways"), (way) => this.#switchTo(way));
    /** @type {Record<string, () => void>} */
    const draftButtons = {
      "#carry": () => this.#draft.replaceWith(this.blanks.filling.textIn("python")),
      "#end-loan": () => this.#draft.switchOver(),
      "#keep-loan": () => this.#draft.dropOther(),
    };
    for (const [button, action] of Object.entries(draftButtons)) {
      // A second tap would switch back, or drop a second draft.
      find(button).addEventListener("click", ({ detail }) => {
        if (detail > 1) return;
        action();
        this.#switchTo("editor");
      });
    }
    find("#to-blanks").addEventListener("click", () => this.#switchTo("blanks"));
    addEventListener("hashchange", () => {
      this.#followLink();
      this.#showDraft();
      onChange();
    });
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => {
        this.#draft.reread();
        this.#showDraft();
        onChange();
      });
    }
    this.#followLink();
    this.#draft.adoptOldLoan();
    this.#editor.text = this.#draft.text;
    this.#draw();
  }

  get text() {
    return this.#current.text;
  }

  /** Say so if blanks are still empty, and go to the first. */
  isReady() {
    const count = this.way === "blanks" ? this.blanks.filling.empty.length : 0;
    this.complain(count ? t("blanks.left", { count }) : "");
    if (count) this.blanks.chooseFirstEmpty();
    return !count;
  }

  /** @param {string} problem */
  complain(problem) {
    setText(find("#problem"), problem);
    if (problem) find("#problem").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} current The line that the replay is on, or 0.
   * @param {number} faulty The line at fault, or 0.
   */
  mark(current, faulty) {
    for (const [index, item] of [...this.#current.listing.children].entries()) {
      item.classList.toggle("at-fault", index + 1 === faulty);
      if (index + 1 === current) item.setAttribute("aria-current", "step");
      else item.removeAttribute("aria-current");
    }
  }

  /** Scroll back to the line at fault, for a screen that has the result under the code. */
  reveal() {
    const { listing } = this.#current;
    (listing.querySelector(".at-fault") ?? listing).scrollIntoView({ block: "center" });
  }

  get #current() {
    return this.way === "blanks" ? this.blanks : this.#editor;
  }

  #followLink() {
    const code = codeInLink(location.hash);
    this.#draft.lookAt(code ?? null);
    if (code !== null) this.way = "editor";
    this.complain(code === undefined ? t("write.badLink") : "");
  }

  /** @param {string} way */
  #switchTo(way) {
    this.way = way;
    this.#store.set("write.way", way);
    // Or else a reload would ask for the blanks again.
    const address = new URL(location.href);
    address.searchParams.delete("exercise");
    history.replaceState(null, "", address);
    this.#showDraft();
    this.#changed();
  }

  #showDraft() {
    if (this.#editor.text !== this.#draft.text) {
      this.#editor.text = this.#draft.text;
      this.#onOtherCode();
    }
    this.#draw();
  }

  #changed() {
    if (location.hash && !this.#draft.isLinked) this.#store.set("write.way", this.way);
    this.complain("");
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { isLinked, hidesOwn, asideCount: count, isSaved } = this.#draft;
    // The address keeps a link's code until something else holds it.
    if (codeInLink(location.hash) !== null && !isLinked && isSaved) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    showSwitch(find("#ways"), this.way);
    find(".desk").dataset.way = this.way;
    find("#unsaved").hidden = isSaved && (this.way === "editor" || this.blanks.isSaved);
    find("#loan").hidden = isLinked ? !hidesOwn : !count;
    const key = isLinked ? "write.loan" : "write.aside";
    setText(find("#loan p"), t(key, { count }));
    setText(find("#end-loan"), t(`${key}.end`, { count }));
    setText(find("#keep-loan"), t(`${key}.keep`, { count }));
  }
}
