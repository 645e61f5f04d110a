import { codeLine } from "../learn/code-text.js";
import { actionButton, element, find, setEnabled, setText, setVariables } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { t } from "../ui/text.js";
import { Filling } from "./blanks.js";
import { HANOI, LANGUAGES } from "./templates.js";

/** @import { Store } from "../ui/storage.js" */
/** @import { Line } from "./blanks.js" */
/** @import { Blank } from "./templates.js" */

/** Tap a blank, then a piece. After each piece the next empty blank is chosen. */
export class BlanksView {
  listing = find("#blanks .listing");
  language = languageInAddress();
  isSaved = true;
  #store;
  /** @type {Blank | undefined} */
  #chosen;
  /** @type {Map<Blank, {button: HTMLElement, line: number}>} */
  #blanks = new Map();
  #pieces = HANOI.pieces.map((row) => row.map((piece) => this.#makePiece(piece)));
  #last = { piece: "", at: 0 };
  #onChange;

  /**
   * @param {Store} store
   * @param {() => void} onChange
   */
  constructor(store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    const baseOfTheIdea = String(store.get("idea.base"));
    this.filling = new Filling(HANOI, store.get("write.blanks"), baseOfTheIdea);
    this.#chosen = this.filling.empty[0];
    find("#pieces").replaceChildren(...this.#pieces.map((row) => element("div", {}, ...row)));
    find("#clear").addEventListener("click", () => {
      const cleared = new Filling(HANOI, [], baseOfTheIdea);
      this.#set(cleared, cleared.empty[0]);
    });
    this.#draw();
  }

  get text() {
    return this.filling.textIn(this.language);
  }

  chooseFirstEmpty() {
    this.#choose(this.filling.empty[0]);
  }

  /** @param {string} piece */
  #makePiece(piece) {
    const button = actionButton(() => this.#fill(piece), piece);
    button.dataset.piece = piece;
    return button;
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  #makeLine({ text, depth, statement }, index) {
    const parts = text.split("_").flatMap((part, at) => {
      const code = [...find("code", HTMLElement, codeLine(part)).childNodes];
      const blank = statement?.blanks[at];
      if (!blank) return code;
      const button = actionButton(() => this.#choose(blank));
      button.className = `blank for-${blank.choices.includes("via") ? "peg" : "number"}`;
      button.dataset.blank = "";
      this.#blanks.set(blank, { button, line: index + 1 });
      return [...code, button];
    });
    const item = element("li", {}, element("code", {}, ...parts));
    setVariables(item, { indent: depth });
    return item;
  }

  /** @param {Blank} blank */
  #choose(blank) {
    this.#chosen = blank;
    this.#last.piece = "";
    this.#draw();
    this.#focusPiece();
  }

  /** @param {string} piece */
  #fits(piece) {
    return Boolean(this.#chosen?.choices.includes(piece));
  }

  /** @param {string} piece */
  #fill(piece) {
    // The second half of a double tap would fill the next blank too.
    const isEcho = piece === this.#last.piece && performance.now() - this.#last.at < DOUBLE_TAP_MS;
    if (isEcho || !this.#chosen || !this.#fits(piece)) return;
    this.#last = { piece, at: performance.now() };
    const filling = this.filling.changed([this.#chosen], [piece]);
    this.#set(filling, filling.nextEmpty(this.#chosen));
    if (!this.#chosen) find("[data-run]").focus();
    else if (!this.#fits(piece)) this.#focusPiece();
  }

  #focusPiece() {
    find("#pieces [aria-disabled=false]").focus({ preventScroll: true });
  }

  /**
   * @param {Filling} filling
   * @param {Blank} [chosen]
   */
  #set(filling, chosen) {
    this.filling = filling;
    this.#chosen = chosen;
    this.isSaved = this.#store.set("write.blanks", filling.values);
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { shown } = this.filling;
    // The base case decides which lines there are.
    if (shown.length !== this.#blanks.size) {
      this.#blanks.clear();
      const lines = this.filling.linesIn(this.language);
      this.listing.replaceChildren(...lines.map((line, index) => this.#makeLine(line, index)));
    }
    for (const [blank, { button, line }] of this.#blanks) {
      const value = this.filling.of(blank);
      setText(button, value ?? "");
      button.setAttribute("aria-pressed", String(blank === this.#chosen));
      const blanks = { line, place: shown.indexOf(blank) + 1, value: value ?? t("blanks.empty") };
      button.setAttribute("aria-label", t("blanks.name", blanks));
    }
    for (const piece of this.#pieces.flat()) {
      setEnabled(piece, this.#fits(piece.textContent ?? ""));
    }
    setText(find("#blank-about"), t(`blanks.about.${this.#chosen?.asks ?? "none"}`));
  }
}

function languageInAddress() {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  return Object.keys(LANGUAGES).includes(code) ? code : "python";
}
