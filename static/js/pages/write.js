import { claimBelongings, reloadWhenStudentChanges } from "../lesson/belongings.js";
import { noteWork } from "../lesson/work.js";
import { startShell } from "../ui/shell.js";
import { storage } from "../ui/storage.js";
import { pageData } from "../ui/text.js";
import { fillEmptyDesk } from "../write/desk.js";
import { startWorkbench } from "../write/workbench.js";

const { limits, student } = pageData;

startShell();
if (student) claimBelongings(student.author);
// On another computer, a student goes on from their latest run.
if (student?.program) fillEmptyDesk(storage, student.program);
reloadWhenStudentChanges();
startWorkbench(pageData, storage, ({ verdict, mistake }, text) => {
  const program = [...text].slice(0, limits.characters).join("");
  noteWork({ kind: "write", verdict, mistake, program });
});
