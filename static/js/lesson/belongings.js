// On a shared computer, what one student leaves in the browser must not pass to the next.
import { storage, tabStorage } from "../ui/storage.js";

/** @import { Store } from "../ui/storage.js" */

const AUTHOR = "author";
const PERSONAL = /^(write|check|lesson|idea)\./;

/**
 * Mark the drafts here as this student's. Another student's are erased; nobody's are adopted.
 * @param {string} author
 * @param {Store[]} [stores]
 */
export function claimBelongings(author, stores = [storage, tabStorage]) {
  for (const store of stores) {
    if (![null, author].includes(store.get(AUTHOR))) eraseBelongings([store]);
    store.set(AUTHOR, author);
  }
}

/** @param {Store[]} [stores] */
export function eraseBelongings(stores = [storage, tabStorage]) {
  for (const store of stores) {
    for (const key of store.keys().filter((each) => PERSONAL.test(each))) store.remove(key);
    store.remove(AUTHOR);
  }
}

/** Keep a page from showing, or saving again, what its student wrote before they left. */
export function reloadWhenStudentChanges() {
  let author = storage.get(AUTHOR);
  /** @param {boolean} hasGone */
  function look(hasGone) {
    if (author !== null && (hasGone || storage.get(AUTHOR) !== author)) {
      eraseBelongings([tabStorage]);
      location.replace(location.pathname);
    }
    author = storage.get(AUTHOR);
  }
  addEventListener("storage", ({ key, oldValue }) => look(!!key?.endsWith(AUTHOR) && !!oldValue));
  addEventListener("pageshow", () => look(false));
}
