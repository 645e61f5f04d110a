// The bar with which the teacher steers the class. A press shows only once the server has it.
import { oneAtATime } from "../net/api.js";
import { find, setText } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/double-tap.js";
import { ask } from "../ui/forms.js";
import { pageData, t } from "../ui/text.js";

/** @import { Roster } from "./roster.js" */

/**
 * @param {Roster} roster
 * @returns {() => void} To call when the roster has changed.
 */
export function bindSteering(roster) {
  const bar = find("#steering");
  const pause = find("#pause");
  const parts = [...find("#parts").querySelectorAll("button")];
  const problem = find(".problem", HTMLElement, bar);
  let { connection } = roster;
  let unsent = {};
  let pausePressedAt = -Infinity;

  // Two requests at once could arrive in either order.
  const send = oneAtATime(async () => {
    const change = unsent;
    unsent = {};
    await ask(bar, `/classes/${pageData.code}`, change, "PATCH");
  });

  /** @param {object} change */
  function steer(change) {
    unsent = { ...unsent, ...change };
    send();
  }

  for (const button of parts) {
    button.addEventListener("click", () => steer({ part: button.value || null }));
  }
  pause.addEventListener("click", ({ timeStamp }) => {
    if (timeStamp - pausePressedAt > DOUBLE_TAP_MS) steer({ paused: !roster.switches.paused });
    pausePressedAt = timeStamp;
  });

  return function draw() {
    const { paused, part } = roster.switches;
    if (roster.connection === "live" && connection !== "live") setText(problem, "");
    connection = roster.connection;
    for (const button of parts) {
      button.setAttribute("aria-pressed", String((button.value || null) === part));
    }
    bar.classList.toggle("paused", paused);
    setText(find("span", HTMLElement, pause), t(paused ? "steer.resume" : "steer.pause"));
    setText(find("#steered"), t(`steer.now.${paused ? "paused" : (part ?? "free")}`));
  };
}
