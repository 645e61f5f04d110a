// Predict mode: a question takes the place of the story, and its verdict then leads the story.
import { noteWork } from "../lesson/work.js";
import { actionButton, find, setText } from "../ui/dom.js";
import { announce } from "../ui/shell.js";
import { t } from "../ui/text.js";
import { withCode } from "./code-text.js";
import { NO_SCORE, scored } from "./questions.js";

/** @import { Question } from "./questions.js" */

export class Quiz {
  isOn = false;
  score = NO_SCORE;
  #question = find("#question");
  #verdict = find("#verdict");
  #onward = find("#onward");
  #goTo;

  /** @param {(step: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {Question} question */
  ask(question) {
    const buttons = question.choices.map(({ text, mistake }) =>
      actionButton(() => this.#answer(question, mistake), ...withCode(text)),
    );
    find("#prompt").replaceChildren(...withCode(question.prompt));
    find("#choices").replaceChildren(...buttons);
    find("#telling").hidden = true;
    this.#question.hidden = false;
    this.#question.focus({ preventScroll: true });
  }

  /**
   * Put away the question and the verdict, as the timeline has moved.
   * @param {boolean} isOver
   */
  clear(isOver) {
    const hadFocus = find(".story").contains(document.activeElement);
    const { right, answered } = this.score;
    const asked = answered.length;
    setText(find("#score"), asked ? t("predict.score", { right, asked }) : "");
    find("#predict").setAttribute("aria-pressed", String(this.isOn));
    find("#explorer").classList.toggle("predicting", this.isOn);
    this.#question.hidden = true;
    this.#verdict.hidden = true;
    find("#telling").hidden = false;
    this.#onward.hidden = !this.isOn;
    setText(this.#onward, t(isOver ? "predict.again" : "predict.onward"));
    if (hadFocus) (this.#onward.hidden ? find("#predict") : this.#onward).focus();
  }

  /**
   * @param {Question} question
   * @param {string | null} mistake
   */
  #answer(question, mistake) {
    const before = this.score;
    this.score = scored(before, question, !mistake);
    if (this.score !== before) noteWork({ kind: "predict", right: !mistake });
    const verdict = mistake ? t("predict.wrong", { mistake }) : t("predict.right");
    announce(verdict);
    this.#goTo(question.answeredAt);
    setText(this.#verdict, verdict);
    this.#verdict.className = mistake ? "wrong" : "right";
    this.#verdict.hidden = false;
  }
}
