// Fetching a module when it is first needed, over a network that may fail.

const PATIENCE_MS = 15_000;

/** @type {Map<string, Promise<any>>} */
const loading = new Map();
let failures = 0;

/**
 * The module, or null if it cannot be had just now.
 * @param {string} path From static/js.
 */
export function loadModule(path) {
  if (!loading.has(path)) loading.set(path, fetched(path));
  return /** @type {Promise<any>} */ (loading.get(path));
}

/** @param {string} path */
async function fetched(path) {
  // A browser never asks again for a module that it failed to get, nor for one that it imports.
  // The server gives the same files under any version, so a retry names a new one.
  const folder = failures ? `../../../retry-${failures}/js/` : "../";
  const found = await Promise.race([
    import(folder + path).catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  if (!found) {
    failures += 1;
    loading.delete(path);
  }
  return found;
}
