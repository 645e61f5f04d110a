import { eraseBelongings } from "../lesson/belongings.js";
import { api } from "../net/api.js";
import { find, setText } from "../ui/dom.js";
import { ask, bindSubmit } from "../ui/forms.js";
import { onPrivateLink } from "../ui/private-link.js";
import { startShell } from "../ui/shell.js";
import { pageData, refusalText, t } from "../ui/text.js";

const LOOK_MS = 2000;

const path = `/classes/${pageData.code}`;
const form = find("#join", HTMLFormElement);
/** The game of this browser's student when the page was drawn, or "". @type {string} */
const heldGame = pageData.held_game;

/** @param {FormData} fields */
async function join(fields) {
  const problem = find("#problem");
  setText(problem, navigator.cookieEnabled ? "" : t("join.noCookies"));
  if (!navigator.cookieEnabled) return null;
  const answer = await api(`${path}/players`, { name: fields.get("name"), replaces: heldGame });
  if (answer.ok) return enter(answer.body.id);
  const { code, details } = answer.error;
  // Another tab has joined, or this one has and the answer was lost.
  if (code === "already_joined") {
    return details?.is_same_name ? enter(String(details.game)) : location.pathname;
  }
  setText(problem, refusalText(answer.error));
  problem.scrollIntoView({ block: "nearest" });
  return null;
}

/**
 * The address of a student's game. If they take another's place, the drafts here go first.
 * @param {string} game
 */
function enter(game) {
  if (heldGame && heldGame !== game) eraseBelongings();
  return `/g/${game}`;
}

/** @param {Event} event */
async function goOn(event) {
  event.preventDefault();
  const answer = await api(`${path}/continue`, {});
  if (answer.ok && answer.body.id === heldGame) location.assign(`/g/${heldGame}`);
  else if (answer.ok || answer.error.code === "not_found") location.reload();
  else setText(find("#problem"), refusalText(answer.error));
}

/** @param {Record<string, string>} link */
async function takeGame({ game, key }) {
  const state = await ask(document, `${path}/players/${encodeURIComponent(game)}/claim`, { key });
  if (state) location.replace(enter(state.id));
}

/** A student may wait here for the teacher to open joining. */
async function followClass() {
  const answer = document.hidden ? null : await api(path);
  if (answer?.ok) {
    document.body.dataset.joining = answer.body.open ? "open" : "closed";
    find(".when-no-help").hidden = answer.body.hints;
  } else if (answer?.error.code === "not_found") {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    find("#ways-in").remove();
    find("#over").hidden = false;
    return;
  }
  setTimeout(followClass, LOOK_MS);
}

startShell();
bindSubmit(form, join);
document.querySelector("#continue")?.addEventListener("click", goOn);
document.querySelector("#someone-else")?.addEventListener("click", () => {
  form.hidden = !form.hidden;
  find("#someone-else").setAttribute("aria-expanded", String(!form.hidden));
  find("#continue").classList.toggle("primary", form.hidden);
  find("#name").focus();
});
document.querySelector("#leave")?.addEventListener("click", async () => {
  if (!(await ask(document, `${path}/leave`, {}))) return;
  eraseBelongings();
  location.replace(location.pathname);
});
onPrivateLink((link) => {
  if (!pageData.is_teacher) return takeGame(link);
  // The teacher may only be trying the link, and it works once.
  const question = find("#take-over", HTMLDialogElement);
  find("#take").onclick = () => takeGame(link);
  question.showModal();
});
setTimeout(followClass, LOOK_MS);
