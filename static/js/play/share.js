import { api, RETRY_MS } from "../net/api.js";
import { find, setText } from "../ui/dom.js";
import { loadModule } from "../ui/lazy.js";
import { linkCard } from "../ui/link-card.js";
import { takePrivateLink } from "../ui/private-link.js";
import { sendBySheet } from "../ui/share-sheet.js";
import { bindDialog } from "../ui/shell.js";
import { storage } from "../ui/storage.js";
import { refusalText, t } from "../ui/text.js";

/** @import { Session } from "../net/session.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Session} session */
export function bindShare(session) {
  const [showWatch, showPuzzle, showPrivate] = ["watch", "puzzle", "private"].map((name) =>
    linkCard(find(`#${name}-link`)),
  );

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function ask(path, body) {
    const { id } = session.state;
    const answer = id ? await api(`/games/${id}/${path}`, body) : null;
    const problem = answer?.ok ? "" : refusalText(answer?.error ?? { code: "offline" });
    setText(find("#share-problem"), problem);
    if (problem) find("#share-problem").scrollIntoView({ block: "nearest" });
    return answer?.ok ? answer.body : null;
  }

  const dialog = bindDialog("share", async () => {
    // The dialog waits under the sheet, for whoever wanted the QR code or another link.
    const message = { title: t("site.name"), url: location.origin + location.pathname };
    if (session.state.id) sendBySheet(message).then((isSent) => isSent && dialog.close());
    const links = await ask("links");
    showWatch(links?.watch ?? null);
    showPuzzle(links?.puzzle ?? null);
  });
  dialog.addEventListener("close", () => showPrivate(null));
  find("#make-private-link").addEventListener("click", async () => {
    showPrivate(await ask("transfer", {}));
    find("#private-link").scrollIntoView({ block: "nearest" });
  });
}

/**
 * One press makes a race of this puzzle, or from the campaign of a fresh scramble.
 * @param {Stage} stage
 */
export function bindRace(stage) {
  async function race() {
    const { campaign, rules, start, goal } = stage.session.state;
    /** @type {typeof import("../race/entering.js") | null} */
    const races = await loadModule("race/entering.js");
    if (!races) return stage.refuse({ code: "offline" });
    const refusal = await races.enterRace("/races", campaign ? {} : { rules, start, goal });
    if (refusal) stage.refuse(refusal);
  }
  for (const button of document.querySelectorAll("[data-race]")) {
    button.addEventListener("click", race);
  }
}

/**
 * If the address carries a private link's key, trade it for the game and load the page again.
 * @param {Stage} stage
 */
export async function claimFromAddress(stage) {
  if (storage.get("play.claim")?.isClaimed) {
    storage.set("play.claim", null);
    stage.say(t("role.player"), "hint");
  }
  const key = takePrivateLink()?.key;
  if (!key) return;
  const claim = () => api(`/games/${stage.session.state.id}/claim`, { key });
  let answer = await claim();
  while (!answer.ok && ["offline", "unavailable"].includes(answer.error.code)) {
    stage.refuse(answer.error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await claim();
  }
  if (!answer.ok) return stage.refuse(answer.error);
  // The server tells an owner more than a watcher, such as a student's name.
  storage.set("play.claim", { isClaimed: true });
  location.reload();
  await new Promise(() => {});
}
