import { Guide } from "../idea/guide.js";
import { ownSolution } from "../idea/own-solution.js";
import { api } from "../net/api.js";
import { startShell } from "../ui/shell.js";

startShell();
const guide = new Guide();
ownSolution(api).then((solution) => guide.offer(solution));
