import { codeLine } from "../learn/code-text.js";
import { actionButton, element, find, setEnabled, setText, setVariables } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { t } from "../ui/text.js";
import {
  ASKS,
  BLANK,
  CHOICES,
  fillingFrom,
  KINDS,
  nextBlank,
  PIECES,
  programOf,
  TEMPLATE,
} from "./blanks.js";

/** @import { Store } from "../ui/storage.js" */

const KEY = "write.blanks";

/** Tap a blank, then a piece. After each piece the next empty blank is chosen. */
export class BlanksView {
  listing = find("#blanks .listing");
  #store;
  #filling;
  #chosen;
  /** @type {{button: HTMLElement, line: number}[]} */
  #blanks = [];
  #pieces = PIECES.map((row) => row.map((piece) => actionButton(() => this.#fill(piece), piece)));
  #last = { piece: "", at: 0 };
  #onChange;

  /**
   * @param {Store} store
   * @param {() => void} onChange
   */
  constructor(store, onChange) {
    this.#store = store;
    this.#filling = fillingFrom(store.get(KEY));
    this.#chosen = nextBlank(this.#filling, 0);
    this.#onChange = onChange;
    const lines = TEMPLATE.trimEnd().split("\n");
    this.listing.replaceChildren(...lines.map((text, index) => this.#makeLine(text, index + 1)));
    find("#pieces").replaceChildren(...this.#pieces.map((row) => element("div", {}, ...row)));
    find("#clear").addEventListener("click", () => this.#set(fillingFrom(null), 0));
    this.#draw();
  }

  get text() {
    return programOf(this.#filling);
  }

  get empty() {
    return this.#filling.filter((value) => value === null).length;
  }

  chooseFirstEmpty() {
    this.#choose(nextBlank(this.#filling, 0));
  }

  /**
   * @param {string} text
   * @param {number} line
   */
  #makeLine(text, line) {
    const parts = text
      .trimStart()
      .split(BLANK)
      .flatMap((part, index) => {
        if (index % 2 === 0) return [...find("code", HTMLElement, codeLine(part)).childNodes];
        const place = this.#blanks.length;
        const button = actionButton(() => this.#choose(place));
        button.className = `blank for-${part}`;
        this.#blanks.push({ button, line });
        return [button];
      });
    const item = element("li", {}, element("code", {}, ...parts));
    setVariables(item, { indent: text.search(/\S/) / 4 });
    return item;
  }

  /** @param {number} place */
  #choose(place) {
    this.#chosen = place;
    this.#last.piece = "";
    this.#draw();
    this.#focusPiece();
  }

  /** @param {string} piece */
  #fits(piece) {
    return this.#chosen >= 0 && CHOICES[KINDS[this.#chosen]].includes(piece);
  }

  /** @param {string} piece */
  #fill(piece) {
    // The second half of a double tap would fill the next blank too.
    const isEcho = piece === this.#last.piece && performance.now() - this.#last.at < DOUBLE_TAP_MS;
    if (isEcho || !this.#fits(piece)) return;
    this.#last = { piece, at: performance.now() };
    const filling = this.#filling.map((value, place) => (place === this.#chosen ? piece : value));
    this.#set(filling, nextBlank(filling, this.#chosen));
    if (this.#chosen < 0) find("[data-run]").focus();
    else if (!this.#fits(piece)) this.#focusPiece();
  }

  #focusPiece() {
    find("#pieces [aria-disabled=false]").focus({ preventScroll: true });
  }

  /**
   * @param {import("./blanks.js").Filling} filling
   * @param {number} chosen
   */
  #set(filling, chosen) {
    this.#filling = filling;
    this.#chosen = chosen;
    this.#store.set(KEY, filling);
    this.#draw();
    this.#onChange();
  }

  #draw() {
    for (const [place, { button, line }] of this.#blanks.entries()) {
      const value = this.#filling[place];
      setText(button, value ?? "");
      button.setAttribute("aria-pressed", String(place === this.#chosen));
      const blanks = { line, place: place + 1, value: value ?? t("blanks.empty") };
      button.setAttribute("aria-label", t("blanks.name", blanks));
    }
    for (const piece of this.#pieces.flat()) {
      setEnabled(piece, this.#fits(piece.textContent ?? ""));
    }
    setText(find("#blank-about"), t(`blanks.about.${ASKS[this.#chosen] ?? "none"}`));
  }
}
