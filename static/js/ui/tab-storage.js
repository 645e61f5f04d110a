const PREFIX = "hanoi.";

/** What this tab remembers until it is closed. Where storage is forbidden or full, it forgets. */
export const tabStorage = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {}
  },
};
