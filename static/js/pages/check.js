import { Board } from "../board/board.js";
import { Checking } from "../check/checking.js";
import { noteWork } from "../lesson/work.js";
import { find } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

startShell();
new Board(find("#toy")).show({ position: "BBACA", goal: "CCCCC" });
new Checking((verdict) => noteWork({ kind: "check", verdict }));
