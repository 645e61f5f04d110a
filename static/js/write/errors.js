// MicroPython's terse errors, put down to the slips that beginners make.
import { bare, definitionOf, definitions, lineAt, NAME } from "./program.js";

/** @import { Blanks } from "../ui/text.js" */
/** @import { PythonError } from "./recording.js" */

/**
 * @typedef {object} Slip
 * @property {string} mistake A stable code. Its sentence is `error.<mistake>`.
 * @property {number} line 0 if it cannot be known.
 * @property {Blanks} [blanks]
 */

/** What input methods and word processors put for Python's own signs. @type {Record<string, string>} */
const LOOKALIKES = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "−": "-",
  "–": "-",
  "—": "-",
};
const FOREIGN = new RegExp(`[\\u00a0\\u3000\\uff01-\\uff5e${Object.keys(LOOKALIKES).join("")}]`);
const OPENS_BLOCK = /^\s*(def|if|elif|else|for|while|try|except|finally|class)\b/;
const ALWAYS_KNOWN = ["move", "hanoi", "print", "range", "len", "True", "False", "None", "return"];
const TAB_WIDTH = 8;

/**
 * MicroPython reads these as parts of names, and fails far from them, so they are sought first.
 * @param {string} text
 * @returns {Slip | null}
 */
export function foreignSign(text) {
  const found = FOREIGN.exec(bare(text));
  if (!found) return null;
  const [sign, line] = [found[0], lineAt(text, found.index)];
  const plain = LOOKALIKES[sign] ?? sign.normalize("NFKC");
  if (plain === " ") return { mistake: "full_width_space", line };
  return { mistake: "full_width", line, blanks: { sign, plain } };
}

/**
 * @param {string} text
 * @param {PythonError} error
 * @returns {Slip}
 */
export function diagnose(text, error) {
  const { type, message, line } = error;
  if (type === "NoFunction") return missingFunction(text);
  if (type === "SyntaxError" || type === "IndentationError") return syntaxSlip(bare(text), error);
  const quoted = /'([^']*)'/.exec(message)?.[1];
  if (type === "NameError" && quoted) return unknownName(text, quoted, line);
  if (type === "ImportError" && quoted) {
    return { mistake: "no_module", line, blanks: { name: quoted } };
  }
  const wrongCall = type === "TypeError" && /argument/.test(message) && callSlip(text, error);
  return wrongCall || { mistake: "exception", line, blanks: { type, message } };
}

/**
 * @param {string} text
 * @returns {Slip}
 */
function missingFunction(text) {
  const other = definitions(text).find(({ parameters }) => parameters.length === 4);
  if (!other || other.name === "hanoi") return { mistake: "no_function", line: 0 };
  return { mistake: "function_misnamed", line: other.line, blanks: { name: other.name } };
}

/**
 * @param {string} text
 * @param {PythonError} error
 * @returns {Slip | null}
 */
function callSlip(text, { message, line }) {
  // With no line of the program in the traceback, the call that failed is the page's own.
  const hanoi = definitionOf(text, "hanoi");
  if (!line) {
    const count = hanoi?.parameters.length ?? 0;
    return hanoi ? { mistake: "parameter_count", line: hanoi.line, blanks: { count } } : null;
  }
  const [, name, takes, given] = /^(.+)\(\) takes (\d+) .* but (\d+) /.exec(message) ?? [];
  const known = definitionOf(text, name)?.parameters ?? (name === "move" && ["source", "target"]);
  if (!known) return { mistake: "wrong_arguments", line };
  // MicroPython counts the variables that an inner function shares among its arguments.
  const shared = Math.max(0, Number(takes) - known.length);
  const signature = `${name}(${known.join(", ")})`;
  const blanks = { signature, count: Number(takes) - shared, given: Number(given) - shared };
  const mistake = Number(given) < Number(takes) ? "missing_argument" : "extra_argument";
  return { mistake, line, blanks };
}

/**
 * @param {string} text
 * @param {string} name
 * @param {number} line
 * @returns {Slip}
 */
function unknownName(text, name, line) {
  if (name === "___") return { mistake: "blank_left", line };
  const assigned = bare(text).match(new RegExp(`${NAME.source}(?= *=[^=])`, "gu")) ?? [];
  const defined = definitions(text).flatMap((each) => [each.name, ...each.parameters]);
  const [closest] = [...defined, ...assigned, ...ALWAYS_KNOWN]
    .filter((known) => known !== name)
    .map((known) => ({ known, edits: editsBetween(name.toLowerCase(), known.toLowerCase()) }))
    .filter(({ edits }) => edits <= Math.min(2, Math.floor(name.length / 3)))
    .sort((one, other) => one.edits - other.edits);
  if (closest) return { mistake: "misspelt_name", line, blanks: { name, meant: closest.known } };
  return { mistake: /^[ABC]$/.test(name) ? "peg_as_name" : "unknown_name", line, blanks: { name } };
}

/**
 * How many letters must be added, dropped, changed or swapped with the next.
 * @param {string} one
 * @param {string} other
 */
function editsBetween(one, other) {
  /** @type {number[][]} */
  const rows = [];
  for (let i = 0; i <= one.length; i += 1) {
    rows.push([i]);
    for (let j = 1; j <= other.length; j += 1) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i][j - 1] + 1,
        i ? rows[i - 1][j] + 1 : j,
        i ? rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]) : j,
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[one.length][other.length];
}

/**
 * @param {string} code Without its strings and comments.
 * @param {PythonError} error
 * @returns {Slip}
 */
function syntaxSlip(code, { message, line }) {
  const lines = code.split("\n");
  if (message.includes("outside function")) return { mistake: "return_outside", line };
  // Python notices some slips a line or more late, and an uneven indent a line early.
  const early = [unclosed(code), indentSlip(lines)]
    .filter((slip) => slip !== null)
    .filter((slip) => slip.line <= line || message.includes("unindent"))
    .sort((one, other) => one.line - other.line)[0];
  const own = lineSlip(lines[line - 1] ?? "");
  if (early && (early.line < line || !own || early.mistake.startsWith("un"))) return early;
  return { mistake: own ?? "syntax", line: Math.min(line, lines.length) };
}

/** @param {string} code One line. */
function lineSlip(code) {
  if (/^\s*else\s+if\b/.test(code)) return "else_if";
  if (/^\s*else\s+[^\s:{]/.test(code)) return "else_with_condition";
  if (/^\s*(if|elif|while)\b[^:]*[^=!<>:]=[^=]/.test(code)) return "single_equals";
  if (/&&|\|\||\{\s*$|^\s*(\}|\/\/|(function|void)\s)/.test(code)) return "other_language";
  if (OPENS_BLOCK.test(code) && !code.replace(/\(.*\)/, "").includes(":")) return "missing_colon";
  if (/^\s*match\b.*:\s*$/.test(code)) return "no_match";
  if (/^\s*hanoi\s*\(.*\)\s*:/.test(code)) return "missing_def";
  if (/^\s*(print|move|hanoi)\s+[\w$]/.test(code)) return "missing_brackets";
  const listed = /\((.*)\)/.exec(code)?.[1] ?? "";
  const hasKeyword = /\b(if|else|for|in|is|not|and|or|lambda)\b/.test(listed);
  return !hasKeyword && /[\w$]\s+[\w$]/.test(listed) ? "missing_comma" : null;
}

/**
 * @param {string} code
 * @returns {Slip | null}
 */
function unclosed(code) {
  /** @type {Omit<Slip, "mistake">[]} */
  const open = [];
  for (const { 0: sign, index } of code.matchAll(/["'()[\]{}]/g)) {
    const slip = { line: lineAt(code, index), blanks: { sign } };
    if ("\"'".includes(sign)) return { mistake: "unclosed_quote", ...slip };
    if ("([{".includes(sign)) open.push(slip);
    else if (!open.pop()) return { mistake: "unopened_bracket", ...slip };
  }
  return open.length ? { mistake: "unclosed_bracket", ...open[0] } : null;
}

/**
 * The first line whose indentation cannot be right.
 * @param {string[]} lines
 * @returns {Slip | null}
 */
function indentSlip(lines) {
  /** The first word of the latest line at each open level. */
  const levels = [{ indent: 0, word: "" }];
  let opener = 0;
  let brackets = 0;
  let isContinued = false;
  for (const [index, code] of lines.entries()) {
    if (!code.trim()) continue;
    const line = index + 1;
    if (!brackets && !isContinued) {
      const indent = code.replaceAll("\t", " ".repeat(TAB_WIDTH)).search(/\S/);
      const isDeeper = indent > levels[levels.length - 1].indent;
      const word = /\w*/.exec(code.trim())?.[0] ?? "";
      const isElse = word === "else" || word === "elif";
      if (opener && isElse && !isDeeper) return { mistake: "empty_block", line: opener };
      if (opener && !isDeeper) return { mistake: "missing_indent", line, blanks: { opener } };
      if (!opener && isDeeper) return { mistake: "extra_indent", line };
      if (isDeeper) levels.push({ indent, word: "" });
      while (indent < levels[levels.length - 1].indent) levels.pop();
      const level = levels[levels.length - 1];
      if (indent !== level.indent) return { mistake: "uneven_indent", line };
      if (isElse && !["if", "elif", "for", "while", "except"].includes(level.word)) {
        return { mistake: "else_astray", line, blanks: { word } };
      }
      level.word = word;
    }
    brackets += code.split(/[([{]/).length - code.split(/[)\]}]/).length;
    isContinued = code.endsWith("\\");
    opener = !brackets && code.trimEnd().endsWith(":") ? line : 0;
  }
  return opener ? { mistake: "empty_block", line: opener } : null;
}
