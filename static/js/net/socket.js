// A socket that finds a working transport, and notices a connection that has died silently.
import { io } from "../../vendor/socket.io.esm.min.js";

// WebSocket goes first, as it needs no sticky sessions. But a proxy may swallow it without a word,
// so after a silence polling is tried, from which the library upgrades if it can.
const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];
// How long to wait for a handshake, by the number of silences in a row. It may just be slow.
const HANDSHAKE_MS = [4000, 4000, 8000];
const QUIET_MS = 5000;

/** @param {number} [answerMs] How long an answer may take before the connection counts as dead. */
export function openSocket(answerMs = 6000) {
  const socket = io({
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    timeout: HANDSHAKE_MS[0],
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
  let silences = 0;

  function changeTransport() {
    silences += 1;
    socket.io.opts.transports = silences % 2 ? POLLING_FIRST : WEBSOCKET_FIRST;
    socket.io.timeout(HANDSHAKE_MS[Math.min(silences, HANDSHAKE_MS.length - 1)]);
  }

  socket.on("connect_error", ({ message }) => {
    if (message === "timeout" || silences % 2) changeTransport();
  });
  socket.on("connect", () => {
    silences %= 2;
  });
  watchForSilence(socket, answerMs, () => {
    changeTransport();
    socket.disconnect().connect();
  });
  return socket;
}

/**
 * Whatever is sent must be answered in time, and a visible page that hears nothing sends a ping.
 * @param {ReturnType<typeof io>} socket
 * @param {number} answerMs
 * @param {() => void} onSilence
 */
function watchForSilence(socket, answerMs, onSilence) {
  let [deadline, quiet] = [0, 0];

  function expectAnswer() {
    deadline ||= setTimeout(onSilence, answerMs);
  }

  function stopWaiting() {
    clearTimeout(deadline);
    clearTimeout(quiet);
    deadline = 0;
  }

  function ping() {
    if (socket.connected && !document.hidden) socket.emit("ping", {}, () => {});
  }

  socket.onAnyOutgoing(expectAnswer);
  socket.io.on("open", expectAnswer);
  socket.io.on("close", stopWaiting);
  socket.io.on("packet", () => {
    stopWaiting();
    quiet = setTimeout(ping, QUIET_MS);
  });
  document.addEventListener("visibilitychange", ping);
  addEventListener("offline", ping);
}
