// The teacher's two dialogs: one for the class, and one for a student.
import { find, setText } from "../ui/dom.js";
import { ask } from "../ui/forms.js";
import { linkCard } from "../ui/link-card.js";
import { announce, bindDialog } from "../ui/shell.js";
import { pageData, t } from "../ui/text.js";
import { gamePath, programPath } from "./links.js";
import { labelOf } from "./names.js";

/** @import { Roster } from "./roster.js" */

const SWITCHES = /** @type {const} */ (["open", "hints"]);

/** @param {string} name */
const switchFor = (name) => find(`#switch-${name}`, HTMLInputElement);

/**
 * @param {Roster} roster
 * @returns {() => void} To call when the roster has changed.
 */
export function bindClassDialog(roster) {
  const path = `/classes/${pageData.code}`;
  const dialog = bindDialog("manage");
  /** What each box last took from the server. @type {Record<string, boolean>} */
  const known = {};
  for (const name of SWITCHES) {
    const box = switchFor(name);
    box.addEventListener("change", async () => {
      const changed = await ask(dialog, path, { [name]: box.checked }, "PATCH");
      if (!changed) box.checked = roster.switches[name];
    });
  }
  bindPrivateLink(dialog, "move", () => path);
  find("#delete").addEventListener("click", async () => {
    if (await ask(dialog, path, undefined, "DELETE")) location.replace("/class");
  });
  // While the dialog is open, an update that was already on its way must not undo a new tick.
  return function draw() {
    for (const name of SWITCHES) {
      const isOn = roster.switches[name];
      if (isOn !== known[name] || !dialog.open) switchFor(name).checked = known[name] = isOn;
    }
  };
}

/** @param {Roster} roster */
export function bindStudentDialog(roster) {
  const dialog = find("#student", HTMLDialogElement);
  let studentPath = "";
  find("#tiles").addEventListener("click", ({ target }) => {
    const tile = target instanceof Element ? target.closest("button")?.closest("li") : null;
    const student = roster.students.get(tile?.dataset.game ?? "");
    if (!student) return;
    studentPath = `/classes/${pageData.code}/players/${student.state.id}`;
    setText(find("#student-title"), labelOf(student));
    find("#their-game", HTMLAnchorElement).href = gamePath(student);
    find("#their-code", HTMLAnchorElement).href = programPath(student);
    find("#their-code").hidden = !student.write.verdict;
    dialog.showModal();
  });
  dialog.addEventListener("close", () => setText(find("#student-title"), ""));
  bindPrivateLink(dialog, "hand-back", () => studentPath);
  find("#remove").addEventListener("click", async () => {
    if (!(await ask(dialog, studentPath, undefined, "DELETE"))) return;
    dialog.close();
    // The button that opened the dialog has been removed, so the focus needs a new place.
    find("#order").focus({ preventScroll: true });
    announce(t("remove.done"));
  });
}

/**
 * Closing the dialog puts the link away, with all else that was unfolded in it.
 * @param {HTMLDialogElement} dialog
 * @param {string} id
 * @param {() => string} getPath
 */
function bindPrivateLink(dialog, id, getPath) {
  const card = find(`#${id}-link`);
  const show = linkCard(card);
  find(`#${id}`).addEventListener("click", async () => {
    const link = await ask(dialog, `${getPath()}/transfer`, {});
    show(dialog.open ? link : null);
    card.scrollIntoView({ block: "nearest" });
  });
  dialog.addEventListener("close", () => {
    show(null);
    setText(find(".problem", HTMLElement, dialog), "");
    for (const folded of dialog.querySelectorAll("details")) folded.open = false;
  });
}
