// Fetching Python's files, with a measure of how far it has come.

/** @typedef {{name: string, url: string, bytes: number}} File `bytes` is its size once unpacked. */

// On a connection that has died silently, the browser would wait for minutes.
const SILENCE_MS = 30_000;

/**
 * Rejects if any file does not arrive whole.
 * @param {File[]} files
 * @param {(share: number) => void} onProgress From 0 to 1.
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(files, onProgress) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const requests = new AbortController();
  let loaded = 0;
  let deadline = 0;

  /** @param {number} bytes */
  function advance(bytes) {
    if (requests.signal.aborted) return;
    loaded += bytes;
    onProgress(Math.min(1, loaded / total));
    clearTimeout(deadline);
    deadline = setTimeout(() => requests.abort(), SILENCE_MS);
  }

  /** @param {File} file */
  async function fetched({ name, url }) {
    const response = await fetch(url, { signal: requests.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      advance(part.value.length);
    }
    return [name, new Blob(parts)];
  }

  advance(0);
  try {
    return Object.fromEntries(await Promise.all(files.map(fetched)));
  } catch (error) {
    requests.abort();
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}
