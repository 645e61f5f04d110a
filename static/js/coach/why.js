// The stack of goals behind the next move, synchronised with the board.
import { moveText } from "../board/words.js";
import { oneAtATime } from "../net/api.js";
import { element, find, setText } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { ask, recordHelp } from "./ask.js";
import { readGoals } from "./goals.js";

/** @import { Goal } from "./goals.js" */
/** @import { Visit } from "./panel.js" */

/** @param {Visit} visit */
export async function open(visit) {
  const { stage, signal } = visit;
  const { session } = stage;
  let asked = "";
  drawNothing("loading");
  if (!(await recordHelp(visit, "why"))) return signal.aborted ? undefined : visit.close();

  const refresh = oneAtATime(async () => {
    const { position, helps, status } = session.state;
    if (signal.aborted) return;
    // The next round starts without help, unless the player asks again.
    if (session.role === "player" && (status !== "playing" || !helps)) return visit.close();
    const isLost = session.connection === "lost";
    const wanted = [position, session.confirmed.position, stage.lift, isLost].join();
    if (wanted === asked) return;
    asked = wanted;
    // Goals for a board that the player has left behind would be false.
    if (isLost) return drawNothing("refusal.offline");
    if (position !== session.confirmed.position) return;
    const found = await ask(visit, "why");
    if (found) draw(found.goals, found.position, stage.lift);
    else if (!signal.aborted) drawNothing("coach.failed");
  });
  visit.follow(refresh);
  refresh();
}

/** @param {string} key The sentence that says why. */
function drawNothing(key) {
  find("#goals").replaceChildren();
  setText(find("#why-next"), t(key));
}

/**
 * @param {Goal[]} goals
 * @param {string} position
 * @param {number} lift
 */
function draw(goals, position, lift) {
  const { steps, move } = readGoals(goals, position, lift);
  const items = steps.map(({ disks, peg, largest_on, standing }) =>
    element(
      "li",
      { class: standing },
      element("strong", {}, t("why.goal", { count: disks, peg })),
      element("span", {}, t(`why.${standing}`, { disk: disks, from: largest_on, to: peg })),
    ),
  );
  find("#goals").replaceChildren(...items);
  setText(find("#why-next"), move ? moveText("why.next", position, move) : t("why.done"));
  items.at(-1)?.scrollIntoView({ block: "nearest" });
}
