/**
 * @typedef {object} Store JSON values by name.
 * @property {(key: string) => any} get Null if there is none.
 * @property {(key: string, value: unknown) => void} set
 * @property {(key: string) => void} remove
 * @property {() => string[]} keys
 */

const PREFIX = "hanoi.";

/**
 * What this browser remembers. Where storage is forbidden or full, it just forgets.
 * @type {Store}
 */
export const storage = {
  get: (key) => attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")),
  set: (key, value) => attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value))),
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
  keys: () =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
