// For a watcher: how far the player is from the goal, and when a move was wasted.
import { find, setVariables } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { seesDistance } from "./wording.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage */
export function bindBroadcast(stage) {
  const { session } = stage;
  const gauge = find("#gauge");

  function draw() {
    const { remaining, minimum } = session.state;
    gauge.hidden = !seesDistance(session) || stage.isShowingCopy;
    gauge.classList.toggle("set-back", stage.remark?.about === "waste");
    setVariables(gauge, { share: Math.max(1 - remaining / minimum, 0) });
  }

  stage.moveListeners.add(({ cost }) => {
    if (cost <= 0 || !seesDistance(session)) return;
    const task = t("watch.wasted", { count: cost });
    const more = t("watch.remaining", { count: session.state.remaining });
    stage.say(t("task.both", { task, more }), "refusal", "waste");
  });
  stage.listeners.add(draw);
  draw();
}
