import { withCode } from "../learn/code-text.js";
import { actionButton, element, find, prefersStillness, setEnabled, setText } from "../ui/dom.js";
import { announce } from "../ui/shell.js";
import { t } from "../ui/text.js";
import { timelineOf } from "./own-run.js";

/** @import { Case, Feedback } from "./feedback.js" */
/** @import { Replay } from "./replay.js" */

// What a right function printed is easiest to read for this size.
const DISKS_FOR_OUTPUT = 3;
// As in the sandbox's cases.py, which cuts the output there.
const OUTPUT_KEPT = 4000;

/** The verdict with its hints, the sizes that were tried, and what the program printed. */
export class ResultView {
  #card = find("#result");
  /** @type {Feedback | null} */
  feedback = null;
  #hintsShown = 0;
  #replay;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    find("#hint").addEventListener("click", () => this.giveHint());
  }

  /** The last result stays in sight while the next is on its way, but is no longer the verdict. */
  withdraw() {
    for (const name of ["verdict", "mistake", "line"]) delete this.#card.dataset[name];
  }

  /**
   * @param {Feedback} feedback
   * @param {string} text The program.
   */
  show(feedback, text) {
    const { verdict, mistake, title, sentences, line, cases } = feedback;
    // Hints that were asked for stay while the mistake does.
    if (feedback.hints[0] !== this.feedback?.hints[0]) this.#hintsShown = 0;
    this.feedback = feedback;
    this.#card.className = `result card is-${verdict}`;
    this.#card.hidden = false;
    setText(find("#result-title"), title);
    find("#explanation").replaceChildren(...withCode(sentences.join(t("write.space"))));
    const quoted = text.split("\n")[line - 1]?.trim();
    find("#quote").hidden = !quoted;
    setText(find("#quote small"), t("write.line", { line }));
    setText(find("#quote code"), quoted ?? "");
    find("#reading").replaceChildren(...withCode(feedback.reading));
    find("#note").replaceChildren(...withCode(feedback.note));
    this.#drawOtherLanguage(feedback.language);
    this.#drawHints();
    this.#drawSizes(feedback);
    this.#open(feedback, cases.at(-1));
    if (verdict === "correct") {
      const readable = cases.find(({ disks }) => disks === DISKS_FOR_OUTPUT);
      this.#drawOutput(feedback.output ? undefined : readable);
      this.#replay.showOff();
    }
    Object.assign(this.#card.dataset, { verdict }, mistake && { mistake }, line && { line });
  }

  /**
   * Bring the verdict into sight, and tell it.
   * @param {boolean} takesFocus False after Ctrl+Enter, so that typing can go on.
   */
  reveal(takesFocus) {
    if (takesFocus) find("#result-title").focus({ preventScroll: true });
    announce(`${find("#result-title").textContent} ${find("#explanation").textContent}`);
    const isBeside = this.#card.offsetLeft > find(".desk").offsetLeft;
    const behavior = prefersStillness() ? "auto" : "smooth";
    this.#card.scrollIntoView({ block: isBeside ? "nearest" : "start", behavior });
  }

  /** @param {boolean} isStale Whether the text has changed since the run. */
  setStale(isStale) {
    find("#stale").hidden = !isStale;
  }

  giveHint() {
    const hint = this.feedback?.hints[this.#hintsShown];
    if (!hint) return;
    this.#hintsShown += 1;
    this.#drawHints();
    announce(hint.replaceAll("`", ""));
  }

  /** @param {string} language */
  #drawOtherLanguage(language) {
    const link = find("#own-blanks", HTMLAnchorElement);
    link.hidden = find("#to-check").hidden = !language;
    if (!language) return;
    link.href = `/write?exercise=blanks&code=${language}`;
    setText(link, t("write.ownBlanks", { language: t(`language.${language}`) }));
  }

  #drawHints() {
    const hints = this.feedback?.hints ?? [];
    const shown = hints.slice(0, this.#hintsShown);
    find("#hints").replaceChildren(...shown.map((hint) => element("li", {}, ...withCode(hint))));
    find("#hint").hidden = !hints.length;
    setEnabled(find("#hint"), shown.length < hints.length);
    setText(find("#hint span"), t(shown.length ? "write.strongerHint" : "write.hint"));
  }

  /** @param {Feedback} feedback */
  #drawSizes(feedback) {
    const { cases, verdict, timeline } = feedback;
    const deciding = cases.at(-1);
    const bySize = cases.filter(
      ({ disks, pegs }) => pegs === cases[0].pegs && disks !== deciding?.disks,
    );
    const buttons = (timeline && deciding ? [...bySize, deciding] : []).map((tried) => {
      const hasPassed = tried !== deciding || verdict === "correct";
      const button = actionButton(() => this.#open(feedback, tried), String(tried.disks));
      const disks = t("disks", { count: tried.disks });
      button.className = hasPassed ? "passed" : "failed";
      button.value = String(tried.disks);
      button.setAttribute("aria-label", t(`write.${button.className}`, { disks }));
      return button;
    });
    find("#sizes div").replaceChildren(...buttons);
  }

  /**
   * @param {Feedback} feedback
   * @param {Case} [tried]
   */
  #open({ cases, timeline, step }, tried) {
    if (!timeline || !tried) this.#replay.close();
    else if (tried === cases.at(-1)) this.#replay.open(timeline, step);
    else this.#replay.open(timelineOf(tried), 0);
    for (const button of find("#sizes").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(Number(button.value) === tried?.disks));
    }
    this.#drawOutput(tried);
  }

  /** @param {Case} [tried] If it printed nothing, the output of the whole text is shown. */
  #drawOutput(tried) {
    const output = tried?.output || this.feedback?.output || "";
    const disks = tried?.output && t("disks", { count: tried.disks });
    find("#output").hidden = !output.trim();
    setText(find("#output h3"), disks ? t("write.output", { disks }) : t("write.wholeOutput"));
    const isCut = output.length >= OUTPUT_KEPT;
    setText(find("#output pre"), isCut ? `${output}\n${t("write.outputCut")}` : output);
  }
}
