// The textbook function's timeline, and the views that follow it.
import { find, setEnabled, setText, setVariables } from "../ui/dom.js";
import { Playback } from "../ui/playback.js";
import { storage } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { keepInAddress } from "./address.js";
import { BoardView } from "./board-view.js";
import { CodeView } from "./code-view.js";
import { listing } from "./listings.js";
import { drawPegs } from "./pegs-view.js";
import { Quiz } from "./predict.js";
import { NO_SCORE, questionAfter } from "./questions.js";
import { StackView } from "./stack-view.js";
import { afterWaiting, narrate } from "./story.js";
import { StoryView } from "./story-view.js";
import { showSwitch } from "./switch.js";
import { timelineOf } from "./textbook.js";
import { stepOver } from "./timeline.js";
import { drawTrace, scrollTrace } from "./trace-view.js";
import { TreeView } from "./tree-view.js";

/** @import { Place } from "./address.js" */
/** @import { Trace } from "./textbook.js" */

// Long enough to take in a sentence.
const STEP_MS = 2000;

export class Explorer {
  playback = new Playback(find(".playback"), () => this.#draw(), {
    stepMs: STEP_MS,
    mayAdvance: () => !this.#asksFirst(),
    placeSentence: "run.place",
  });
  #board = new BoardView();
  #story = new StoryView(this.playback);
  #code = new CodeView();
  #stack = new StackView();
  #tree = new TreeView(this.playback);
  #quiz = new Quiz((step) => this.playback.goTo(step));
  #timeline;
  #language;
  #view;
  #scrollRequest = 0;

  /**
   * @param {Trace} trace
   * @param {Place} place
   */
  constructor(trace, { step, code, view, predict }) {
    this.trace = trace;
    this.listing = listing(code, trace.disks);
    this.#timeline = timelineOf(trace);
    this.#language = code;
    this.#view = view;
    this.#quiz.isOn = predict;
    this.#quiz.score = storage.get("learn.progress")?.score ?? NO_SCORE;
    this.playback.load(trace.events.length, step);
    this.#asksFirst();
  }

  get #step() {
    return this.#timeline.steps[this.playback.step];
  }

  /** @param {Trace} trace */
  load(trace) {
    this.trace = trace;
    this.listing = listing(this.#language, trace.disks);
    this.#timeline = timelineOf(trace);
    this.#quiz.score = NO_SCORE;
    this.playback.load(trace.events.length);
  }

  /** @param {string} language */
  setLanguage(language) {
    this.#language = language;
    this.listing = listing(language, this.trace.disks);
    this.#drawViews();
  }

  /** @param {string} view */
  setView(view) {
    this.#view = view;
    this.#drawViews();
  }

  togglePredicting() {
    this.#quiz.isOn = !this.#quiz.isOn;
    this.#startQuizAfresh();
  }

  /** In predict mode: the next step, or after the last one a new try. */
  goOn() {
    if (this.playback.step < this.playback.length) this.playback.stepForward();
    else this.#startQuizAfresh();
  }

  stepOver() {
    this.playback.goTo(stepOver(this.#timeline, this.playback.step));
  }

  stepOut() {
    const { running } = this.#step;
    if (running) this.playback.goTo(running.ends);
  }

  /** Bring the current line, frame and call into sight in their panels. */
  scroll() {
    // Scrolling forces a layout, so it is done once a frame, however many steps the frame holds.
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => {
      for (const view of [this.#code, this.#stack, this.#tree]) view.scroll();
      scrollTrace();
    });
  }

  keepPlace() {
    const { isOn: predict, score } = this.#quiz;
    const [disks, step] = [this.trace.disks, this.playback.step];
    keepInAddress({ disks, step, code: this.#language, view: this.#view, predict }, { score });
  }

  #startQuizAfresh() {
    this.#quiz.score = NO_SCORE;
    // The first question comes once the outermost call has begun.
    const isOutsideRun = this.#step.running === null;
    this.playback.goTo(this.#quiz.isOn && isOutsideRun ? 1 : this.playback.step);
    this.#asksFirst();
  }

  #asksFirst() {
    const question = this.#quiz.isOn && questionAfter(this.#timeline, this.#step);
    if (question) this.#quiz.ask(question);
    return Boolean(question);
  }

  #draw() {
    const step = this.#step;
    const isOver = step.index === this.playback.length;
    this.#quiz.clear(isOver);
    this.#story.tell(narrate(step));
    setText(find("#moves"), t("learn.moves", { moves: step.moves, total: this.#timeline.moves }));
    setEnabled(find("#over"), !isOver);
    setEnabled(find("#out"), step.running !== null);
    this.#drawViews();
  }

  /** These leave a question or its verdict in place. */
  #drawViews() {
    const [step, hidesFuture] = [this.#step, this.#quiz.isOn];
    const explorer = find("#explorer");
    Object.assign(explorer.dataset, { view: this.#view, code: this.#language });
    setVariables(explorer, { tower: this.trace.disks });
    showSwitch(find("#view-switch"), this.#view);
    this.#board.draw(step);
    this.#code.draw(step, this.listing);
    this.#stack.draw(step, (...calls) => afterWaiting(...calls, this.listing, hidesFuture));
    this.#tree.draw(this.#timeline, step, hidesFuture);
    drawTrace(this.trace, step);
    drawPegs(step);
    this.scroll();
    this.keepPlace();
  }
}
