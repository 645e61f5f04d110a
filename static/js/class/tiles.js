import { setVariables } from "../ui/dom.js";
import { sharedStarts } from "./names.js";
import { Tile } from "./tile.js";

/** @import { Student } from "./roster.js" */

const MOST_ANIMATED = 12;
const USUAL_CLASS = 30;
// When tiles shrink for a newcomer, they leave room for this many times as many.
const HEADROOM = 1.2;
// A wall that must scroll anyway shows about this many at a time. More would only slow it.
const SCREENFUL = 50;
const WIDEST = 560;
// The least sizes of a tile. The tight one is used only if it brings the whole class into sight.
const ROOMY = { width: 148, height: 104 };
const TIGHT = { width: 115, height: 72 };
const [FLATTEST, TALLEST] = [0.56, 0.75];

/** The grid of tiles. A tile keeps its place until the teacher asks for a new order. */
export class Tiles {
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #list;
  /** @type {Set<Tile>} */
  #outdated = new Set();
  #frame = 0;
  /** How many tiles of the present size the screen holds. Infinity once the wall must scroll. */
  #capacity = 0;
  #onScreen = new IntersectionObserver((entries) => this.#noteOnScreen(entries), {
    rootMargin: "60px",
  });

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * @param {Student[]} changed
   * @param {string[]} removed
   */
  update(changed, removed) {
    for (const id of removed) {
      const node = this.#tiles.get(id)?.node;
      if (node) this.#onScreen.unobserve(node);
      node?.remove();
      this.#tiles.delete(id);
    }
    const before = this.#tiles.size;
    for (const student of changed) {
      const tile = this.#tiles.get(student.state.id) ?? this.#add(student);
      tile.student = student;
      this.#outdated.add(tile);
    }
    this.#frame ||= requestAnimationFrame(() => this.#draw());
    const { size } = this.#tiles;
    if (size > before || removed.length) this.#tellNamesApart();
    if (size > before && size > this.#capacity) {
      this.fit(Math.max(Math.ceil(size * HEADROOM), USUAL_CLASS));
    }
  }

  drawWords() {
    for (const tile of this.#tiles.values()) tile.drawWords();
  }

  drawStandings() {
    for (const tile of this.#tiles.values()) tile.drawStanding();
  }

  /** @param {Student[]} students */
  arrange(students) {
    this.#list.append(...students.flatMap(({ state }) => this.#tiles.get(state.id)?.node ?? []));
    this.fit();
  }

  /** @param {Student[]} students */
  areInOrder(students) {
    const nodes = this.#list.children;
    return students.every(({ state }, place) => this.#tiles.get(state.id)?.node === nodes[place]);
  }

  /** Take the largest tiles that show `wanted` at once, or else everyone, or else scroll. */
  fit(wanted = this.#tiles.size) {
    const { width, top } = this.#list.getBoundingClientRect();
    const gap = Number.parseFloat(getComputedStyle(this.#list).columnGap);
    const space = { width, height: innerHeight - (top + scrollY) - gap, gap };
    const [roomy, tight] = [ROOMY, TIGHT].map((least) => gridFor(wanted, space, least));
    const fitting = [roomy, tight].find(({ capacity }) => capacity >= this.#tiles.size);
    const { columns, height } = fitting ?? gridFor(Math.min(wanted, SCREENFUL), space, ROOMY);
    this.#list.classList.toggle("tight", fitting === tight);
    this.#capacity = fitting?.capacity ?? Infinity;
    setVariables(this.#list, { columns, "tile-height": `${height}px` });
  }

  #tellNamesApart() {
    const tiles = [...this.#tiles.values()];
    const starts = sharedStarts(tiles.map(({ student }) => student.name));
    for (const tile of tiles) {
      const start = starts.get(tile.student.name) ?? "";
      if (start !== tile.sharedStart) this.#outdated.add(tile);
      tile.sharedStart = start;
    }
  }

  /** Drawing waits for a frame, so that on a slow machine states merge and no queue builds up. */
  #draw() {
    for (const tile of this.#outdated) tile.drawBoard(this.#tiles.size <= MOST_ANIMATED);
    for (const tile of this.#outdated) tile.drawWords();
    this.#outdated.clear();
    this.#frame = 0;
  }

  /** @param {Student} student */
  #add(student) {
    const tile = new Tile(student);
    this.#tiles.set(student.state.id, tile);
    this.#list.append(tile.node);
    this.#onScreen.observe(tile.node);
    tile.drawWords();
    return tile;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #noteOnScreen(entries) {
    for (const { target, isIntersecting } of entries) {
      const tile = this.#tiles.get(target.getAttribute("data-game") ?? "");
      if (!tile) continue;
      tile.isOnScreen = isIntersecting;
      target.classList.toggle("off-screen", !isIntersecting);
      tile.drawBoard(false);
    }
  }
}

/**
 * The largest tiles of which `count` fill the space, but none smaller than `least`.
 * @param {number} count
 * @param {{width: number, height: number, gap: number}} space
 * @param {{width: number, height: number}} least
 */
function gridFor(count, { width, height: room, gap }, least) {
  /** @type {(total: number, parts: number) => number} */
  const share = (total, parts) => (total + gap) / parts - gap;
  /** @param {number} columns */
  const heightWith = (columns) => share(room, Math.ceil(Math.max(count, 1) / columns));
  /** @param {number} columns */
  const leastWith = (columns) => Math.max(share(width, columns) * FLATTEST, least.height);
  const most = Math.max(Math.floor((width + gap) / (least.width + gap)), 1);
  let columns = Math.max(Math.ceil(width / WIDEST), 1);
  while (columns < most && heightWith(columns) < leastWith(columns)) columns += 1;
  const tallest = share(width, columns) * TALLEST;
  const height = Math.floor(Math.max(Math.min(heightWith(columns), tallest), leastWith(columns)));
  return { columns, height, capacity: columns * Math.floor((room + gap) / (height + gap)) };
}
