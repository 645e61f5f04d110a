import { find, setText } from "../ui/dom.js";
import { announce } from "../ui/shell.js";
import { withCode } from "./code-text.js";

/** @import { Playback } from "../ui/playback.js" */

/** The place on the timeline, and the sentence that tells it. */
export class StoryView {
  #playback;
  #told = "";

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  /** @param {string} sentence */
  tell(sentence) {
    setText(find("#place"), this.#playback.place);
    find("#narration").replaceChildren(...withCode(sentence));
    // While playing, a screen reader would fall further behind with every step.
    if (this.#told && sentence !== this.#told && !this.#playback.isPlaying) announce(sentence);
    this.#told = sentence;
  }
}
