import { bindCopy } from "./copy.js";
import { find } from "./dom.js";

/** @typedef {{url: string, qr: string, local_only: boolean}} Link */

/**
 * Bind the markup of the `link_card` macro.
 * @param {HTMLElement} card
 * @returns {(link: Link | null) => void} Shows a link, or hides the card.
 */
export function linkCard(card) {
  const field = find("input", HTMLInputElement, card);
  field.addEventListener("focus", () => field.select());
  bindCopy(find("button", HTMLButtonElement, card), () => field.value);
  return (link) => {
    card.hidden = !link;
    field.value = link?.url ?? "";
    if (!link) return;
    find("img", HTMLImageElement, card).src = link.qr;
    find(".notice", HTMLElement, card).hidden = !link.local_only;
  };
}
