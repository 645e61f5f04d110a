import { bindSwitch, showSwitch } from "../learn/switch.js";
import { find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { BlanksView } from "./blanks-view.js";
import { codeInLink, Draft } from "./draft.js";
import { Editor } from "./editor.js";

/** @import { Store } from "../ui/storage.js" */

const WAY = "write.way";

/**
 * Put a program in the editor, unless someone has begun to write here.
 * @param {Store} lasting
 * @param {string} program
 */
export function fillEmptyDesk(lasting, program) {
  if (lasting.keys().some((key) => key.startsWith("write.") && key !== WAY)) return;
  new Draft(lasting, lasting).edit(program);
  lasting.set(WAY, "editor");
}

/** The two ways in, the blanks and the editor, and the text that they give to Run. */
export class Desk {
  #lasting;
  #draft;
  #way;
  #blanks;
  #editor;
  #onChange;

  /**
   * @param {Store} lasting
   * @param {Store} passing
   * @param {() => void} onChange Called whenever `text` may have changed.
   */
  constructor(lasting, passing, onChange) {
    this.#lasting = lasting;
    this.#draft = new Draft(lasting, passing);
    this.#way = lasting.get(WAY) === "editor" ? "editor" : "blanks";
    this.#onChange = onChange;
    this.#blanks = new BlanksView(lasting, () => this.#changed());
    this.#editor = new Editor((text) => {
      this.#draft.edit(text);
      this.#changed();
    });
    bindSwitch(find("#ways"), (way) => this.#switchTo(way));
    find("#carry").addEventListener("click", () => {
      this.#draft.borrow(this.#blanks.text);
      if (this.#draft.hidesOwn) setLink(`#code=${encodeURIComponent(this.#blanks.text)}`);
      else this.#draft.keep();
      this.#switchTo("editor");
    });
    find("#keep-loan").addEventListener("click", () => {
      this.#draft.keep();
      this.#switchTo("editor");
    });
    find("#end-loan").addEventListener("click", () => {
      this.#draft.borrow(null);
      this.#switchTo("editor");
    });
    addEventListener("hashchange", () => {
      this.#followLink();
      onChange();
    });
    this.#followLink();
  }

  get text() {
    return this.#current.text;
  }

  /** Say so if blanks are still empty, and go to the first. */
  isReady() {
    const count = this.#way === "blanks" ? this.#blanks.empty : 0;
    this.complain(count ? t("blanks.left", { count }) : "");
    if (count) this.#blanks.chooseFirstEmpty();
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
    return this.#way === "blanks" ? this.#blanks : this.#editor;
  }

  #followLink() {
    const code = codeInLink(location.hash);
    this.#draft.borrow(code ?? null);
    if (code !== null) this.#way = "editor";
    this.#editor.text = this.#draft.text;
    this.#draw();
    this.complain(code === undefined ? t("write.badLink") : "");
  }

  /** @param {string} way */
  #switchTo(way) {
    this.#way = way;
    this.#lasting.set(WAY, way);
    if (this.#editor.text !== this.#draft.text) this.#editor.text = this.#draft.text;
    this.#changed();
  }

  #changed() {
    if (location.hash && !this.#draft.isOnLoan) {
      setLink("");
      this.#lasting.set(WAY, this.#way);
    }
    this.complain("");
    this.#draw();
    this.#onChange();
  }

  #draw() {
    showSwitch(find("#ways"), this.#way);
    find(".desk").dataset.way = this.#way;
    find("#loan").hidden = !this.#draft.hidesOwn;
  }
}

/**
 * The address has a fragment for as long as code is on loan, so that a reload finds it again.
 * @param {string} hash
 */
const setLink = (hash) =>
  history.replaceState(null, "", location.pathname + location.search + hash);
