// After the win: the player's own last levels side by side, as the same three moves at each size.
import { TONES } from "../board/parts.js";
import { positionsAlong } from "../board/position.js";
import { api } from "../net/api.js";
import { element, find, svg } from "../ui/dom.js";
import { t } from "../ui/text.js";

/** @import { Round } from "../coach/reviewing.js" */
/** @import { Session } from "../net/session.js" */

const LEVELS_SHOWN = 3;

/**
 * A solved round, cut at the last move of its largest disk.
 * @param {Pick<Round, "start" | "moves">} round
 * @returns {{position: string, moved: number[], steps: number}[]} Where each part ends, and the
 *   first and last disk that it is about.
 */
export function threePartsOf({ start, moves }) {
  const positions = positionsAlong(start, moves);
  const disks = start.length;
  const largest = positions.map((position) => position[disks - 1] === "C").lastIndexOf(false);
  return [
    { position: positions[largest], moved: [1, disks - 1], steps: largest },
    { position: positions[largest + 1], moved: [disks, disks], steps: 1 },
    { position: positions[moves.length], moved: [1, disks - 1], steps: moves.length - largest - 1 },
  ];
}

/** @param {Session} session */
export async function drawRecap(session) {
  const answer = await api(`/games/${session.state.id}/rounds`);
  if (!answer.ok) return;
  /** @type {Round[]} */
  const rounds = answer.body.rounds;
  const latest = new Map(rounds.filter(({ solved }) => solved).map((each) => [each.start, each]));
  const levels = [...latest.values()].slice(-LEVELS_SHOWN);
  const parts = levels.map(threePartsOf);
  const head = levels.map(({ start }) =>
    element("th", { scope: "col" }, t("disks", { count: start.length })),
  );
  const rows = ["aside", "across", "back"].map((name, part) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, t(`recap.${name}`)),
      ...parts.map((level) => {
        const { position, moved, steps } = level[part];
        return element("td", {}, picture(position, moved), t("review.steps", { count: steps }));
      }),
    ),
  );
  find("#recap table").replaceChildren(element("tr", {}, element("td"), ...head), ...rows);
  find("#recap").hidden = false;
}

/**
 * A tiny board on which only the disks that moved have their colours.
 * @param {string} position
 * @param {number[]} moved
 */
function picture(position, [first, last]) {
  const disks = [...position].map((peg, index) => {
    const beneath = [...position.slice(index + 1)].filter((other) => other === peg).length;
    const width = 6 + index * 2;
    return svg("rect", {
      x: 12 + "ABC".indexOf(peg) * 24 - width / 2,
      y: 26 - beneath * 3.2,
      width,
      height: 3,
      rx: 1.5,
      fill: index + 1 >= first && index + 1 <= last ? TONES[index % TONES.length] : "#8888",
    });
  });
  const base = svg("rect", { y: 29.4, width: 72, height: 2.4, rx: 1, fill: "#87532a" });
  return svg("svg", { viewBox: "0 0 72 32", "aria-hidden": "true" }, base, ...disks);
}
