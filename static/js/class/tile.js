import { Board } from "../board/board.js";
import { changeBetween } from "../game/change.js";
import { pegsOf } from "../game/state.js";
import { copyOf, find, setText } from "../ui/dom.js";
import { pageData, t } from "../ui/text.js";
import { labelOf, nameOf } from "./names.js";
import { idleMinutes, standingOf } from "./standing.js";

/** @import { Student } from "./roster.js" */

const PARTS = [".presence", ".name", ".number", ".flag", ".level", ".helps", ".steps", "button"];

/** One student on the wall. Its words are always up to date; its board only while on screen. */
export class Tile {
  node = copyOf("#tile");
  isOnScreen = false;
  #parts = Object.fromEntries(PARTS.map((part) => [part, find(part, HTMLElement, this.node)]));
  /** @type {Board | null} */
  #board = null;
  /** @type {Student["state"] | null} */
  #drawn = null;

  /** @param {Student} student */
  constructor(student) {
    this.student = student;
    this.node.dataset.game = student.state.id;
    find("a", HTMLAnchorElement, this.node).href = `/g/${student.state.id}#review`;
  }

  drawWords() {
    const { student } = this;
    const { connected, helps, number } = student;
    const { campaign, disks, steps, minimum } = student.state;
    const level = pageData.sizes.indexOf(disks) + 1;
    const parts = this.#parts;
    setAttribute(this.node, "data-connected", String(connected));
    setAttribute(parts[".presence"], "aria-label", t(connected ? "tile.connected" : "tile.away"));
    setText(parts[".name"], nameOf(student));
    setAttribute(parts[".name"], "title", nameOf(student));
    setText(parts[".number"], `#${number}`);
    setText(parts[".level"], campaign ? t("level", { level }) : t("disks", { count: disks }));
    setText(parts[".steps"], `${steps} / ${minimum}`);
    explain(parts[".steps"], t("tile.steps", { steps, minimum }));
    parts[".helps"].hidden = !helps;
    setText(/** @type {Element} */ (parts[".helps"].lastElementChild), helps);
    explain(parts[".helps"], t("tile.helps", { count: helps }));
    explain(parts.button, t("tile.more", { name: labelOf(student) }));
    this.drawStanding();
  }

  /** This part changes with the clock alone, too. */
  drawStanding() {
    const standing = standingOf(this.student);
    setAttribute(this.node, "data-standing", standing);
    setText(this.#parts[".flag"], flagText(this.student, standing));
  }

  /** @param {boolean} animate */
  drawBoard(animate) {
    if (!this.isOnScreen) return;
    const { state } = this.student;
    const move = this.#drawn && changeBetween(this.#drawn, state).move;
    this.#drawn = state;
    this.#board ??= new Board(find(".board", HTMLElement, this.node));
    this.#board.show(
      { position: state.position, goal: state.goal, pegs: pegsOf(state) },
      { animate, move },
    );
  }
}

/**
 * @param {Student} student
 * @param {string} standing
 */
function flagText(student, standing) {
  const minutes = idleMinutes(student);
  if (standing === "working") return student.connected ? "" : t("tile.away");
  if (standing === "idle") return t(minutes < 60 ? "tile.idle" : "tile.idleLong", { minutes });
  const { perfect, campaign } = student.state;
  return t(perfect && !campaign ? "perfect" : `tile.${standing}`);
}

/**
 * @param {Element} node
 * @param {string} text
 */
function explain(node, text) {
  setAttribute(node, "aria-label", text);
  setAttribute(node, "title", text);
}

/**
 * Setting an attribute to the value it has would still cost a style check.
 * @param {Element} node
 * @param {string} name
 * @param {string} value
 */
function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}
