// A student's page in its class's lesson: it hears the steering, and hands in reports.
import { storage } from "../ui/storage.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{on: boolean, paused: boolean, part: string | null}} Steering */
/** @typedef {"deleted" | "removed" | "left"} Ending */

/**
 * @typedef {object} Membership This browser's student, as the server puts it in the page.
 * @property {string} code
 * @property {string} game
 * @property {string} author
 * @property {string} part The part that this page belongs to.
 * @property {Steering} lesson
 * @property {number} lesson_seconds
 */

/** @type {Steering} */
const NO_LESSON = { on: false, paused: false, part: null };
/** @type {Record<string, Ending>} */
const ENDINGS = {
  no_such_class: "deleted",
  no_such_student: "removed",
  not_player: "left",
  in_another_class: "left",
};
const WORTH_RETRYING = ["rate_limited", "unavailable"];
const MOST_REPORTS_KEPT = 100;

export class Attendance {
  /** @type {Ending | null} */
  ending = null;
  isLost = false;
  /** Called when `steering`, `ending` or `isLost` may have changed. */
  onChange = () => {};
  #connection;
  #game;
  /** Not yet confirmed, oldest first. They outlive the page. @type {(Work & {id: string})[]} */
  #reports;
  #isAdmitted = false;
  #isSending = false;
  #lapse = 0;

  /**
   * @param {Membership} membership
   * @param {Connection} connection
   * @param {() => boolean} isHidden
   */
  constructor({ code, game, part, lesson, lesson_seconds }, connection, isHidden) {
    this.steering = lesson;
    this.#connection = connection;
    this.#game = game;
    this.#reports = storage.get("lesson.reports", game) ?? [];
    /** Say again which page is open, which marks it as the one in use. */
    this.attend = connection.follow({
      request: () => ["attend", { code, game, part, hidden: isHidden() }],
      onJoined: (ack) => {
        this.#isAdmitted = true;
        this.isLost = false;
        clearTimeout(this.#lapse);
        this.#steer(ack.lesson);
        this.#sendNext();
      },
      events: { lesson: (steering) => this.#steer(steering) },
      onLost: () => {
        this.#isAdmitted = this.#isSending = false;
        this.isLost = true;
        // A page that was carried out of the school's network hears nothing of the lesson's end.
        this.#lapse = setTimeout(() => this.#steer(NO_LESSON), lesson_seconds * 1000);
        this.onChange();
      },
      endings: ENDINGS,
      endEvent: "lesson_over",
      onEnd: (ending) => {
        this.#isAdmitted = false;
        this.ending = ending;
        this.#steer(NO_LESSON);
      },
    });
  }

  /** @param {Work} work */
  report(work) {
    // Any report shows that the student is active.
    if (!this.steering.on || (work.kind === "active" && this.#reports.length)) return;
    const id = Math.random().toString(36).slice(2);
    this.#reports = [...this.#reports, { ...work, id }].slice(-MOST_REPORTS_KEPT);
    storage.set("lesson.reports", this.#reports, this.#game);
    this.#sendNext();
  }

  /** One at a time, so that the server need only know the last to spot one that comes twice. */
  #sendNext() {
    const [report] = this.#reports;
    if (!report || !this.#isAdmitted || this.#isSending) return;
    this.#isSending = true;
    this.#connection.emit("report", report, ({ error }) => {
      this.#isSending = false;
      if (error && WORTH_RETRYING.includes(error.code)) {
        return setTimeout(() => this.#sendNext(), Number(error.details?.seconds ?? 1) * 1000);
      }
      this.#reports = this.#reports.filter((each) => each !== report);
      storage.set("lesson.reports", this.#reports, this.#game);
      this.#sendNext();
    });
  }

  /** @param {Steering} steering */
  #steer(steering) {
    this.steering = steering;
    this.onChange();
  }
}
