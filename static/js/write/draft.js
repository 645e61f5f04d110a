// Whose text the editor holds: the student's draft, or code on loan from a link or from the blanks.
// Code on loan never replaces a draft unless the student says so.

/** @import { Store } from "../ui/storage.js" */

export const STARTER = "def hanoi(n, source, via, target):\n    ";
const DRAFT = "write.draft";
const LOAN = "write.loan";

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

export class Draft {
  /** The code on loan, as it came and as it is now. @type {{given: string, text: string} | null} */
  #loan = null;
  #own;
  #lasting;
  #passing;

  /**
   * @param {Store} lasting The browser's, for the draft.
   * @param {Store} passing The tab's, for changes to code on loan.
   */
  constructor(lasting, passing) {
    this.#lasting = lasting;
    this.#passing = passing;
    const stored = lasting.get(DRAFT);
    this.#own = typeof stored === "string" ? stored : STARTER;
  }

  get text() {
    return this.#loan?.text ?? this.#own;
  }

  get isOnLoan() {
    return this.#loan !== null;
  }

  /** Whether keeping the code on loan would lose something that the student wrote. */
  get hidesOwn() {
    const own = this.#own.trim();
    return this.isOnLoan && ![STARTER.trim(), "", this.#loan?.given.trim()].includes(own);
  }

  /** @param {string | null} given Null goes back to the draft. */
  borrow(given) {
    const earlier = this.#passing.get(LOAN);
    this.#loan =
      given === null ? null : earlier?.given === given ? earlier : { given, text: given };
  }

  /** @param {string} text */
  edit(text) {
    if (this.#loan && this.hidesOwn) {
      this.#loan = { given: this.#loan.given, text };
      this.#passing.set(LOAN, this.#loan);
    } else {
      this.#save(text);
    }
  }

  /** Make the code on loan the draft. */
  keep() {
    this.#save(this.text);
  }

  /** @param {string} text */
  #save(text) {
    if (this.#loan) this.#passing.set(LOAN, null);
    this.#loan = null;
    this.#own = text;
    this.#lasting.set(DRAFT, text);
  }
}
