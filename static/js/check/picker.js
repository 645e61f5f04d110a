// The dialog in which a person points at one move: at its line, and then at its two pegs.
import { actionButton, element, find, setEnabled, setText } from "../ui/dom.js";
import { storage } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { linesLike, patternsFor } from "./pattern.js";
import { mayBePeg, spelt, tokensOf } from "./tokens.js";
import { patternElement } from "./wording.js";

/** @import { Token } from "./tokens.js" */

/** @typedef {{number: number, start: number, text: string}} Line `start` is its place in the text. */

const LINES_AT_A_TIME = 50;
const MOST_CHARACTERS = 200;
const ARROWS = new Map([
  ["ArrowUp", -1],
  ["ArrowLeft", -1],
  ["ArrowDown", 1],
  ["ArrowRight", 1],
]);

/**
 * The lines that could name two pegs, each cut to a length that can be shown.
 * @param {string} text
 * @returns {Line[]}
 */
export function linesIn(text) {
  let next = 0;
  return text.split("\n").flatMap((whole, index) => {
    const start = next;
    next += whole.length + 1;
    const shown = whole.slice(0, MOST_CHARACTERS);
    const names = shown.match(/[\p{L}\p{Nd}\p{Emoji_Presentation}]/gu) ?? [];
    return names.length > 1 ? [{ number: index + 1, start, text: shown }] : [];
  });
}

export class Picker {
  #dialog = find("#picker", HTMLDialogElement);
  #list = find("#picker-lines");
  #pieces = find("#pieces");
  #spell = find("#spell", HTMLInputElement);
  #text = "";
  /** @type {Line[]} */
  #lines = [];
  /** @type {Line | null} */
  #line = null;
  /** The source and then the target, as far as they are chosen. @type {Token[]} */
  #pegs = [];
  #onPatterns;

  /** @param {(patterns: string[]) => void} onPatterns */
  constructor(onPatterns) {
    this.#onPatterns = onPatterns;
    find("#more-lines").addEventListener("click", () => this.#showMoreLines());
    find("#other-line").addEventListener("click", () => this.#leaveLine());
    this.#spell.addEventListener("change", () => this.#showPieces());
    find("#read-so").addEventListener("click", () => {
      const [from, to] = this.#pegs;
      if (to) onPatterns(patternsFor(this.#text, from, to));
    });
    for (const group of [this.#list, this.#pieces]) walkWithArrows(group);
  }

  /** @param {string} text The start of the output. */
  open(text) {
    this.#text = text;
    this.#lines = linesIn(text);
    this.#line = null;
    this.#list.replaceChildren();
    this.#offerLastPattern();
    this.#show();
    this.#dialog.showModal();
    this.#showMoreLines();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }

  /** A mended program prints as it did before. Its pattern is offered, but never used unasked. */
  #offerLastPattern() {
    const pattern = storage.get("check.pattern");
    const isLike = pattern && linesLike(pattern, this.#text) > 0;
    const use = () => this.#onPatterns([pattern]);
    const offer = isLike ? [actionButton(use, t("check.point.last"), patternElement(pattern))] : [];
    find("#last-pattern").replaceChildren(...offer);
  }

  #showMoreLines() {
    const shown = this.#list.children.length;
    const buttons = this.#lines.slice(shown, shown + LINES_AT_A_TIME).map((line) => {
      const number = element("span", { class: "number" }, String(line.number));
      return actionButton(() => this.#chooseLine(line), number, element("span", {}, line.text));
    });
    this.#list.append(...buttons);
    find("#more-lines").hidden = this.#list.children.length === this.#lines.length;
    focusAmong(this.#list, buttons[0]);
  }

  /** @param {Line} line */
  #chooseLine(line) {
    this.#line = line;
    this.#spell.checked = tokensOf(line.text).filter(mayBePeg).length < 2;
    this.#showPieces();
    focusAmong(this.#pieces, this.#pieces.querySelector("button"));
  }

  #leaveLine() {
    const index = this.#line ? this.#lines.indexOf(this.#line) : 0;
    this.#line = null;
    this.#show();
    focusAmong(this.#list, this.#list.children[index]);
  }

  #showPieces() {
    if (!this.#line) return;
    const { text, start } = this.#line;
    const words = tokensOf(text).map((token) => ({ ...token, start: start + token.start }));
    const tokens = this.#spell.checked ? words.flatMap(spelt) : words;
    find("#spell-label").hidden = words.flatMap(spelt).length === words.length;
    this.#pieces.replaceChildren(...tokens.map((token) => this.#pieceFor(token)));
    this.#pieces.querySelector("button")?.setAttribute("tabindex", "0");
    this.#pegs = [];
    this.#show();
  }

  /** @param {Token} token */
  #pieceFor(token) {
    if (!mayBePeg(token)) return element("span", {}, token.text);
    const button = actionButton(() => this.#choosePeg(token, button), token.text);
    button.dataset.start = String(token.start);
    button.tabIndex = -1;
    return button;
  }

  /**
   * A second tap on a chosen peg does nothing, and a third peg begins again.
   * @param {Token} token
   * @param {HTMLElement} button
   */
  #choosePeg(token, button) {
    if (token === this.#pegs[this.#pegs.length - 1]) return;
    this.#pegs = this.#pegs.length === 1 ? [this.#pegs[0], token] : [token];
    focusAmong(this.#pieces, button);
    this.#show();
  }

  #show() {
    const [from, to] = this.#pegs;
    find("#choose-line").hidden = this.#line !== null;
    find("#choose-pegs").hidden = this.#line === null;
    const step = !this.#line ? "line" : !from ? "from" : !to ? "to" : "done";
    setText(find("#picker-step"), t(`check.point.${step}`, { from: from?.text, to: to?.text }));
    setText(find("#picker-problem"), "");
    setEnabled(find("#read-so"), step === "done");
    for (const button of this.#pieces.querySelectorAll("button")) {
      const index = this.#pegs.findIndex(({ start }) => String(start) === button.dataset.start);
      button.setAttribute("aria-pressed", String(index >= 0));
      button.dataset.role = index < 0 ? "" : t(`check.blank.${index ? "to" : "from"}`);
    }
  }
}

/**
 * A group of buttons is one stop for the Tab key, and the arrows move within it.
 * @param {HTMLElement} group
 */
function walkWithArrows(group) {
  group.addEventListener("keydown", (event) => {
    const way = ARROWS.get(event.key);
    if (!way) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    focusAmong(group, buttons[buttons.findIndex((button) => button.matches(":focus")) + way]);
  });
}

/**
 * @param {HTMLElement} group
 * @param {Element | null | undefined} chosen
 */
function focusAmong(group, chosen) {
  if (!(chosen instanceof HTMLElement)) return;
  for (const button of group.querySelectorAll("button"))
    button.tabIndex = button === chosen ? 0 : -1;
  chosen.focus();
}
