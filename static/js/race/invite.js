import { copyOf, find } from "../ui/dom.js";
import { linkCard } from "../ui/link-card.js";
import { hasShareSheet, sendBySheet } from "../ui/share-sheet.js";
import { bindDialog } from "../ui/shell.js";
import { t } from "../ui/text.js";

/** @import { Link } from "../ui/link-card.js" */

/**
 * The race's link is on the page until the start, and behind Invite at any time.
 * @param {Link} link
 */
export function bindInvitations(link) {
  for (const card of [find("#lobby-link"), find("#invite-link")]) {
    linkCard(card)(link);
    if (!hasShareSheet()) continue;
    const [send, copy] = [copyOf("#send-link"), find("button", HTMLElement, card)];
    send.addEventListener("click", () => sendBySheet({ text: t("race.send.text"), url: link.url }));
    copy.classList.remove("primary");
    copy.before(send);
    card.classList.add("with-sheet");
  }
  bindDialog("invite");
}
