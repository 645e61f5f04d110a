// The part of the Manage dialog that clears a flood of names in one action.
import { find, setText } from "../ui/dom.js";
import { ask } from "../ui/forms.js";
import { announce } from "../ui/shell.js";
import { pageData, t } from "../ui/text.js";
import { labelOf } from "./names.js";

/** @import { Roster, Student } from "./roster.js" */

const NAMES_SHOWN = 12;

/**
 * @param {Roster} roster
 * @returns {() => void} To call when the roster has changed.
 */
export function bindRemoveMany(roster) {
  const section = find("#clearing", HTMLDetailsElement);
  const byNumber = find("#clear-late", HTMLInputElement);
  const firstNumber = find("#clear-from", HTMLInputElement);
  const button = find("#clear", HTMLButtonElement);
  /** Exactly those whom the button counts. @type {Student[]} */
  let chosen = [];
  let isSending = false;

  /** @param {Student} student */
  const isChosen = ({ number, part, state, has_worked }) =>
    byNumber.checked ? number >= firstNumber.valueAsNumber : !(part || state.seq || has_worked);

  function draw() {
    if (!section.open) return;
    chosen = [...roster.students.values()].filter(isChosen).sort((a, b) => a.number - b.number);
    const names = chosen.slice(0, NAMES_SHOWN).map(labelOf).join(" · ");
    setText(find("#clear-names"), names || t("clear.nobody"));
    setText(button, t("clear.go", { count: chosen.length }));
    button.disabled = isSending || !chosen.length;
  }

  async function remove() {
    const dialog = find("#manage", HTMLDialogElement);
    const ids = chosen.map(({ state }) => state.id);
    isSending = button.disabled = true;
    const answer = await ask(dialog, `/classes/${pageData.code}/players/remove`, { ids });
    isSending = false;
    if (!answer) return draw();
    dialog.close();
    announce(t("clear.done", { count: answer.removed.length }));
  }

  firstNumber.addEventListener("input", () => {
    byNumber.checked = true;
  });
  section.addEventListener("input", draw);
  section.addEventListener("toggle", draw);
  button.addEventListener("click", remove);
  return draw;
}
