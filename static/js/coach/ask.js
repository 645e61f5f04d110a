import { api } from "../net/api.js";

/** @import { Visit } from "./panel.js" */

/**
 * Fetch one of the coach's answers. Null means that it failed or is no longer wanted.
 * @param {Visit} visit
 * @param {string} path
 */
export async function ask({ stage, signal }, path) {
  const answer = await api(`/games/${stage.session.state.id}/${path}`);
  if (signal.aborted) return null;
  if (!answer.ok) stage.refuse(answer.error);
  return answer.ok ? answer.body : null;
}

/**
 * Put it on record that the player is taking help. A watcher changes nothing.
 * @param {Visit} visit
 * @param {"solution" | "review" | "why"} kind
 * @returns {Promise<boolean>} Whether the help may now be shown.
 */
export async function recordHelp({ stage: { session }, signal }, kind) {
  if (session.role !== "player") return true;
  return (await session.send("help", { kind })) !== null && !signal.aborted;
}
