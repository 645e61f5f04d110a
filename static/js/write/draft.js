// What the editor holds. Whatever is typed is the draft, and a draft that other code replaces
// is set aside, not lost. Code from a link is only looked at, until it is changed or kept.

/** @import { Store } from "../ui/storage.js" */

export const STARTER = "def hanoi(n, source, via, target):\n    ";

/**
 * The code in an address's fragment: null if it has none, and undefined if it cannot be read.
 * @param {string} hash
 */
export function codeInLink(hash) {
  if (!hash.startsWith("#code=")) return null;
  try {
    return decodeURIComponent(hash.slice("#code=".length)).replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

/** @param {string} text */
const isWork = (text) => !["", STARTER.trim()].includes(text.trim());

export class Draft {
  /** Whether the browser has taken all that it was last given. */
  isSaved = true;
  /** @type {string | null} */
  #linked = null;
  #own = STARTER;
  /** @type {string[]} */
  #aside = [];
  /** What storage held when this page last read it or wrote to it. */
  #stored = "";
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.reread();
  }

  get text() {
    return this.#linked ?? this.#own;
  }

  get isLinked() {
    return this.#linked !== null;
  }

  /** Whether a link's code stands in front of something that the student wrote. */
  get hidesOwn() {
    return this.isLinked && isWork(this.#own) && this.#own.trim() !== this.#linked?.trim();
  }

  get asideCount() {
    return this.#aside.length;
  }

  /** Take over what another tab has written, unless this one holds the only copy of something. */
  reread() {
    if (!this.isSaved) return;
    const { own, aside } = this.#read();
    this.#own = this.#stored = own;
    this.#aside = aside;
  }

  /** @param {string | null} code Null goes back to the draft. */
  lookAt(code) {
    this.#linked = code;
  }

  /** Take over the changes to a link's code that an earlier release left in this tab. */
  adoptOldLoan() {
    const { given, text } = this.#store.get("write.loan") ?? {};
    if (typeof text !== "string") return;
    if (given === this.#linked) this.edit(text);
    else this.#save(this.#own, [text, ...this.#aside]);
    if (this.isSaved) this.#store.set("write.loan", null);
  }

  /** @param {string} text */
  edit(text) {
    if (this.hidesOwn) return this.replaceWith(text);
    this.#linked = null;
    this.#save(text, this.#aside);
  }

  /** @param {string} text It becomes the draft, and the draft is set aside. */
  replaceWith(text) {
    this.#linked = null;
    this.#save(text, [this.#own, ...this.#aside]);
  }

  /** Show the other code: the draft behind a link's, or else the next that was set aside. */
  switchOver() {
    const [next, ...rest] = this.#aside;
    if (this.isLinked) this.#linked = null;
    else if (next !== undefined) this.#save(next, [...rest, this.#own]);
  }

  /** Keep the code that is shown, and drop the one that `switchOver` would show. */
  dropOther() {
    const { text, isLinked } = this;
    this.#linked = null;
    this.#save(text, this.#aside.slice(isLinked ? 0 : 1));
  }

  #read() {
    const [own, aside] = [this.#store.get("write.draft"), this.#store.get("write.aside")];
    return {
      own: typeof own === "string" ? own : STARTER,
      aside: Array.isArray(aside) ? aside.map(String) : [],
    };
  }

  /**
   * @param {string} own
   * @param {string[]} aside
   */
  #save(own, aside) {
    // A tab that was asleep missed the `storage` events, so it looks for another tab's draft now.
    const now = this.#read();
    const unheard = now.own === this.#stored ? [] : [now.own, ...now.aside];
    const others = [...unheard, ...aside].filter((text) => text !== own && isWork(text));
    this.#own = own;
    this.#aside = [...new Set(others)];
    // What is set aside goes first, as the draft may overwrite its only copy.
    this.isSaved =
      this.#store.set("write.aside", this.#aside) && this.#store.set("write.draft", own);
    this.#stored = this.#read().own;
  }
}
