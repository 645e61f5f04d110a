// For test_page_model.py: reads [state, name, fields] triples, and prints what the page expects.
import { readFileSync } from "node:fs";
import { COMMANDS, stateAfter } from "../../../static/js/game/commands.js";

const predictions = JSON.parse(readFileSync(0, "utf8")).map(([state, name, fields]) => {
  const { isPossible, objection } = COMMANDS[name];
  return isPossible(state) && !objection?.(state, fields) ? stateAfter(state, name, fields) : null;
});
console.log(JSON.stringify({ names: Object.keys(COMMANDS), predictions }));
