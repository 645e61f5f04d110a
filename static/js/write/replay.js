// The student's own run in the explorer's board, stack and tree.
import { BoardView } from "../learn/board-view.js";
import { StackView } from "../learn/stack-view.js";
import { StoryView } from "../learn/story-view.js";
import { bindSwitch, showSwitch } from "../learn/switch.js";
import { TreeView } from "../learn/tree-view.js";
import { find, prefersStillness } from "../ui/dom.js";
import { Playback } from "../ui/playback.js";
import { isTypedElsewhere } from "../ui/shell.js";
import { t } from "../ui/text.js";
import { disksOf, narrate, timelineOf } from "./own-run.js";

/** @import { Timeline } from "../learn/timeline.js" */

const STEP_MS = 1500;
const FASTEST = 64;
/** What the board shows before any run: the job. */
const JOB = timelineOf({ disks: 3, pegs: "ABC", events: [{ code: "3ABC(", name: "", line: 0 }] });

export class Replay {
  #section = find("#replay");
  #playback = new Playback(find(".playback"), () => this.#draw(), {
    stepMs: STEP_MS,
    placeSentence: "run.place",
  });
  #board = new BoardView();
  #story = new StoryView(this.#playback);
  #stack = new StackView();
  #tree = new TreeView(this.#playback);
  /** @type {Timeline | null} */
  #timeline = null;
  #scrollRequest = 0;
  #onStep;

  /** @param {() => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
    this.#playback.offerSpeed(FASTEST);
    this.#playback.bindArrowKeys((_, event) => this.#timeline !== null && !isTypedElsewhere(event));
    bindSwitch(find("#view-switch"), (view) => {
      this.#section.dataset.view = view;
      showSwitch(find("#view-switch"), view);
      this.#draw();
    });
    this.close();
  }

  /** The line of the program that the replay is on, or 0. */
  get line() {
    return this.#timeline?.steps[this.#playback.step].line ?? 0;
  }

  /**
   * @param {Timeline} timeline
   * @param {number} step
   */
  open(timeline, step) {
    this.#timeline = timeline;
    this.#section.classList.remove("idle");
    this.#playback.setSpeed(1);
    this.#playback.load(timeline.steps.length - 1, step);
  }

  /** Run through the moves alone, or for those who want no motion, show its end. */
  showOff() {
    if (prefersStillness()) return this.#playback.goTo(this.#playback.length);
    this.#playback.setSpeed(FASTEST);
    const moves = this.#timeline?.steps.filter(({ kind }) => kind === "move") ?? [];
    this.#playback.play((step) => moves.find(({ index }) => index > step)?.index ?? Infinity);
    this.#section.classList.add("showing-off");
  }

  close() {
    this.#timeline = null;
    this.#playback.pause();
    this.#section.className = "idle";
    this.#board.draw(JOB.steps[1]);
  }

  #draw() {
    const timeline = this.#timeline;
    if (!timeline) return;
    const step = timeline.steps[this.#playback.step];
    if (!this.#playback.isPlaying) this.#section.classList.remove("showing-off");
    this.#board.draw(step, disksOf(timeline, step.running));
    this.#story.tell(narrate(step));
    this.#stack.draw(step, (_, { line }) => t("stack.waiting", { line }));
    this.#tree.draw(timeline, step);
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => {
      this.#stack.scroll();
      this.#tree.scroll();
    });
    this.#onStep();
  }
}
