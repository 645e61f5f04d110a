import { bindControls, showTheory } from "../learn/controls.js";
import { Explorer } from "../learn/explorer.js";
import { bindIdeas } from "../learn/ideas.js";
import { noteWork } from "../lesson/work.js";
import { startShell } from "../ui/shell.js";
import { pageData } from "../ui/text.js";

const opensAtTheory = location.hash === "#ideas";
startShell();
bindControls(new Explorer(pageData.trace, pageData.place));
bindIdeas();
noteWork({ kind: "screen", screen: "explorer" });
if (opensAtTheory) showTheory();
