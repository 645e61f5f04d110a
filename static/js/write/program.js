// Reading just enough of a Python text to watch its calls and to explain its errors.

/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {string[]} parameters
 * @property {number} line
 */

const LITERAL =
  /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/g;
export const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;
const DEFINITION = new RegExp(`\\bdef[ \\t]+(${NAME.source})[ \\t]*\\(`, "gu");
// A name and any bracket after it. A dot, `def`, `class` or `@` before it means it is no plain call.
const USE = new RegExp(`(\\.\\s*|\\bdef\\s+|\\bclass\\s+|@)?(${NAME.source})([ \\t]*\\()?`, "gu");

/**
 * The text with each comment as spaces and each string as dollar signs, so that what is left is
 * code, in the same places.
 * @param {string} text
 */
export const bare = (text) =>
  text.replace(LITERAL, (literal) => literal.replace(/[^\n]/g, literal[0] === "#" ? " " : "$"));

/**
 * @param {string} text
 * @param {number} offset
 */
export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/**
 * @param {string} text
 * @returns {Definition[]}
 */
export function definitions(text) {
  const code = bare(text);
  return [...code.matchAll(DEFINITION)].map((match) => ({
    name: match[1],
    parameters: itemsFrom(code, match.index + match[0].length).flatMap(
      (item) => item.match(NAME)?.[0] ?? [],
    ),
    line: lineAt(code, match.index),
  }));
}

/**
 * The definition that counts, which is the last.
 * @param {string} text
 * @param {string} name
 */
export const definitionOf = (text, name) =>
  definitions(text)
    .filter((each) => each.name === name)
    .pop();

/**
 * What stands between the commas, up to the bracket that closes the list.
 * @param {string} code
 * @param {number} start Just after the opening bracket.
 */
function itemsFrom(code, start) {
  const items = [""];
  let depth = 0;
  for (const character of code.slice(start)) {
    if ("([{".includes(character)) depth += 1;
    if (")]}".includes(character) && --depth < 0) break;
    if (character === "," && !depth) items.push("");
    else items[items.length - 1] += character;
  }
  return items;
}

/**
 * The text with every call of `move` and of its own functions passed through the recorder's `_at`,
 * which so learns the line. No line moves.
 * @param {string} text
 */
export function watched(text) {
  const code = bare(text);
  const names = new Set(["move", "hanoi", ...definitions(text).map(({ name }) => name)]);
  let result = "";
  let copied = 0;
  let line = 1;
  for (const { 1: prefix, 2: name, 3: bracket, index } of code.matchAll(USE)) {
    if (prefix || !bracket || !names.has(name)) continue;
    const between = text.slice(copied, index);
    line += between.split("\n").length - 1;
    // The student's own call at the margin is not made, nor are its arguments worked out.
    const isOwnCall = name === "hanoi" && (index === 0 || code[index - 1] === "\n");
    result += `${between}${isOwnCall ? "0 and " : ""}_at(${line}, "${name}", ${name})`;
    copied = index + name.length;
  }
  return result + text.slice(copied);
}

/**
 * The lines outside any function that call `hanoi`.
 * @param {string} text
 */
export function ownCalls(text) {
  let isInFunction = false;
  return bare(text)
    .split("\n")
    .flatMap((code, index) => {
      if (/^[^\s)]/.test(code)) isInFunction = /^(def|class)\b/.test(code);
      return !isInFunction && /\bhanoi\s*\(/.test(code) ? [index + 1] : [];
    });
}
