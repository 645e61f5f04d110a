// A student's page in its class's lesson: it hears the steering, and hands in reports.
import { RETRY_MS } from "../net/api.js";

/** @import { Ack } from "../game/state.js" */
/** @import { openSocket } from "../net/socket.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{on: boolean, paused: boolean, part: string | null}} Steering */
/** @typedef {"deleted" | "removed" | "left"} Ending */

/**
 * @typedef {object} Seat Who sits at this browser, as the server puts it in the page.
 * @property {string} code
 * @property {string} game
 * @property {string} author
 * @property {string} part The part that this page belongs to.
 * @property {Steering} lesson
 * @property {number} lesson_seconds
 */

/** @type {Steering} */
const NO_LESSON = { on: false, paused: false, part: null };
/** The refusals of `attend` that are final. @type {Record<string, Ending>} */
const ENDINGS = {
  no_such_class: "deleted",
  no_such_student: "removed",
  not_player: "left",
  in_another_class: "left",
};
const PASSING_TROUBLES = ["rate_limited", "unavailable"];

export class Attendance {
  /** @type {Ending | null} */
  ending = null;
  isLost = false;
  /** Called when `steering`, `ending` or `isLost` may have changed. */
  onChange = () => {};
  #seat;
  #socket;
  #outbox;
  #isHidden;
  #isAdmitted = false;
  #isSending = false;
  #lapse = 0;

  /**
   * @param {Seat} seat
   * @param {typeof openSocket} open
   * @param {Outbox} outbox
   * @param {() => boolean} isHidden
   */
  constructor(seat, open, outbox, isHidden) {
    this.steering = seat.lesson;
    this.#seat = seat;
    this.#outbox = outbox;
    this.#isHidden = isHidden;
    this.#socket = open(undefined, () => this.ending !== null);
    this.#socket.on("connect", () => this.attend());
    this.#socket.on("disconnect", () => this.#lose());
    this.#socket.on("connect_error", () => this.#lose());
    this.#socket.on("lesson", (steering) => this.#steer(steering));
    this.#socket.on("lesson_over", ({ reason }) => this.#end(reason));
  }

  /** Say which page is open. Saying so again marks it as the one in use. */
  attend() {
    if (!this.#socket.connected) return;
    const { code, game, part } = this.#seat;
    const page = { code, game, part, hidden: this.#isHidden() };
    this.#socket.emit("attend", page, (/** @type {Ack} */ { error, lesson }) => {
      const ending = ENDINGS[error?.reason ?? ""];
      if (ending) return this.#end(ending);
      if (error) return setTimeout(() => this.attend(), RETRY_MS);
      this.#isAdmitted = true;
      this.isLost = false;
      clearTimeout(this.#lapse);
      this.#steer(lesson);
      this.#sendNext();
    });
  }

  /** @param {Work} work */
  report(work) {
    if (!this.steering.on) return;
    this.#outbox.add(work);
    this.#sendNext();
  }

  /** One at a time, so that the server need only know the last to spot one that comes twice. */
  #sendNext() {
    const report = this.#outbox.next;
    if (!report || !this.#isAdmitted || this.#isSending) return;
    this.#isSending = true;
    this.#socket.emit("report", report, (/** @type {Ack} */ { error }) => {
      this.#isSending = false;
      if (error && PASSING_TROUBLES.includes(error.code)) {
        return setTimeout(() => this.#sendNext(), Number(error.details?.seconds ?? 1) * 1000);
      }
      this.#outbox.remove(report);
      this.#sendNext();
    });
  }

  #lose() {
    this.#isAdmitted = this.#isSending = false;
    if (this.isLost || this.ending) return;
    this.isLost = true;
    // A page that was carried out of the school's network hears nothing of the lesson's end.
    this.#lapse = setTimeout(() => this.#steer(NO_LESSON), this.#seat.lesson_seconds * 1000);
    this.onChange();
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.ending = ending;
    this.#socket.disconnect();
    this.#steer(NO_LESSON);
  }

  /** @param {Steering} steering */
  #steer(steering) {
    this.steering = steering;
    this.onChange();
  }
}
