// A small board for each racer, with their colour, their number and their distance to the goal.
import { Board } from "../board/board.js";
import { copyOf, find, setText, setVariables } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { timeText } from "./clock.js";
import { progressOf } from "./standings.js";

/** @import { Race, Standing } from "./standings.js" */

const FEW = 4;

export class Lanes {
  #list = find("#lanes");
  /** By game. @type {Map<string, Lane>} */
  #lanes = new Map();
  #ownGame;

  /** @param {string | null} [ownGame] */
  constructor(ownGame) {
    this.#ownGame = ownGame;
  }

  /**
   * @param {Race} race
   * @param {Standing[]} standings
   * @param {boolean} isCovered Whether the viewer is not to see the puzzle yet.
   */
  draw(race, standings, isCovered) {
    const games = standings.map(({ game }) => game);
    if (games.join() !== [...this.#lanes.keys()].join()) {
      const laneOf = (/** @type {string} */ game) => this.#lanes.get(game) ?? new Lane();
      this.#lanes = new Map(games.map((game) => [game, laneOf(game)]));
      this.#list.replaceChildren(...[...this.#lanes.values()].map(({ node }) => node));
      this.#list.dataset.count = String(games.length);
      this.#list.classList.toggle("many", games.length > FEW);
    }
    for (const standing of standings) {
      const isOwn = standing.game === this.#ownGame;
      this.#lanes.get(standing.game)?.draw(race, standing, isCovered, isOwn);
    }
  }
}

class Lane {
  node = copyOf("#lane");
  #board = new Board(this.#part(".board"));
  #drawn = "";

  /**
   * @param {Race} race
   * @param {Standing} standing
   * @param {boolean} isCovered
   * @param {boolean} isOwn
   */
  draw(race, standing, isCovered, isOwn) {
    // The clock redraws the page many times a second, and most lanes have not changed.
    const wanted = JSON.stringify([standing, isCovered]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;

    const { number, game, phase, isAway, isReplay, place, position, steps, time_ms } = standing;
    const isShown = !isCovered && (phase === "racing" || phase === "finished");
    Object.assign(this.node.dataset, { racer: number, game, phase, place: place ?? "" });
    this.node.classList.toggle("own", isOwn);
    this.node.classList.toggle("away", isAway);
    this.node.classList.toggle("replayed", isReplay);
    this.node.classList.toggle("covered", !isShown);
    // A racer's own distance would be help: it tells of each move whether it was a good one.
    const showsDistance = isShown && !isOwn;
    const progress = showsDistance || place ? progressOf(standing, race) : 0;
    setVariables(this.#part(".progress"), { progress });
    const [status, brief = status] = statusOf(standing, showsDistance);
    setText(this.#part(".bib"), number);
    setText(this.#part(".name"), isOwn ? t("race.you") : t("race.racer", { number }));
    setText(this.#part(".status"), status);
    setText(this.#part(".brief"), brief);
    setText(this.#part(".time"), time_ms === null ? "" : timeText(time_ms, 2));
    setText(this.#part(".steps"), isShown || place ? t("race.steps", { count: steps }) : "");
    const { pegs, goal } = race;
    // Gliding disks on many boards at once would keep a slow phone from its own racer's moves.
    const animate = !isOwn && race.players.length <= FEW;
    this.#board.show(isShown ? { pegs, position, goal } : { pegs, position: "" }, { animate });
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.node);
  }
}

/**
 * A few words, and perhaps a shorter form for the smallest screens.
 * @param {Standing} standing
 * @param {boolean} showsDistance
 */
function statusOf({ phase, place, isAway, remaining }, showsDistance) {
  if (place) return [t(`race.place.${place}`)];
  if (isAway) return [t("race.away")];
  if (showsDistance) return [t("race.toGo", { count: remaining }), String(remaining)];
  return [t(phase === "racing" ? "race.racing" : "race.ready"), ""];
}
