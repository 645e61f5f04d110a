import { actionButton, element } from "../ui/dom.js";
import { t } from "../ui/text.js";

const PAGE = 20;

/** A list that draws a page at a time, since a round can have thousands of entries. */
export class PagedList {
  #list;
  #wanted = PAGE;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * @template T
   * @param {T[]} entries
   * @param {(entry: T) => HTMLElement} makeItem
   * @param {boolean} keepsPlace Whether the reader is still looking at the same list.
   */
  show(entries, makeItem, keepsPlace) {
    const items = () => [...this.#list.children];
    const focused = items().findIndex((item) => item.contains(document.activeElement));
    if (!keepsPlace) this.#wanted = PAGE;
    this.#list.replaceChildren(...entries.slice(0, this.#wanted).map(makeItem));
    const left = entries.length - this.#wanted;
    const showMore = () => {
      this.#wanted += PAGE;
      this.show(entries, makeItem, true);
    };
    if (left > 0) {
      const button = actionButton(showMore, t("review.more", { count: left }));
      this.#list.append(element("li", { class: "more" }, button));
    }
    const again = items()[focused]?.querySelector("summary, button");
    if (again instanceof HTMLElement) again.focus();
  }
}
