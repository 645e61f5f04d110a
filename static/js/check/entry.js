/** @import { Answer } from "../net/api.js" */
import { find, setEnabled, setText } from "../ui/dom.js";
import { tabStorage } from "../ui/storage.js";
import { pageData, refusalText, t } from "../ui/text.js";
import { examples } from "./examples.js";

/** The form: it gathers the text or file and the options, and asks the server for a verdict. */
export class Entry {
  #form = find("#entry form", HTMLFormElement);
  #text = find("#text", HTMLTextAreaElement);
  /** A file is sent as it is, so that the server can work out its encoding. @type {File | null} */
  #file = null;
  isExample = false;
  #latest = 0;
  #onReport;
  #onProblem;

  /**
   * @param {(report: import("./verdict.js").Report, file: File | null) => void} onReport
   * @param {() => void} onProblem
   */
  constructor(onReport, onProblem) {
    this.#onReport = onReport;
    this.#onProblem = onProblem;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
    this.#text.addEventListener("input", () => this.choose(null));
    this.#text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#check();
    });
    for (const button of document.querySelectorAll("[data-example]")) {
      button.addEventListener("click", () => {
        this.#form.reset();
        this.choose(null);
        this.#text.value = examples[button.getAttribute("data-example") ?? ""]();
        this.isExample = true;
        this.#check();
      });
    }
    this.#takeFiles();
    this.#restore();
    this.#form.addEventListener("input", () => this.#keep());
  }

  /**
   * Check again with one option changed.
   * @param {string} name
   * @param {string | number} value
   */
  retry(name, value) {
    this.#fill(name, value);
    this.#check();
  }

  focus() {
    this.#text.focus();
  }

  /** @param {string} problem */
  complain(problem) {
    this.#onProblem();
    setText(find("#problem"), problem);
    find("#problem").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} name
   * @param {string | number} value
   */
  #fill(name, value) {
    const field = this.#form.elements.namedItem(name);
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      field.value = String(value);
    }
  }

  /** A change of language reloads the page, and must lose nothing that was typed. */
  #keep() {
    tabStorage.set("check", { text: this.#text.value, options: [...new FormData(this.#form)] });
  }

  #restore() {
    const kept = tabStorage.get("check");
    if (!kept) return;
    this.#text.value = kept.text;
    for (const [name, value] of kept.options) this.#fill(name, value);
  }

  #takeFiles() {
    const picker = find("#file", HTMLInputElement);
    const take = (/** @type {File | undefined} */ file) => {
      if (!file) return;
      this.choose(file);
      this.#check();
    };
    find("#open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      take(picker.files?.[0]);
      picker.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") take(event.dataTransfer.files[0]);
      });
    }
  }

  /** @param {File | null} file */
  choose(file) {
    this.#file = file;
    this.isExample = false;
    find("#file-name").hidden = !file;
    setText(find("#file-name"), file ? t("check.file", { name: file.name }) : "");
  }

  async #check() {
    const turn = ++this.#latest;
    this.#keep();
    const options = new URLSearchParams();
    for (const [name, value] of new FormData(this.#form)) {
      const typed = String(value).normalize("NFKC").trim();
      if (typed) options.set(name, typed);
    }
    this.#showBusy(true);
    const answer = await ask(this.#file ?? new Blob([this.#text.value]), options);
    if (turn !== this.#latest) return;
    this.#showBusy(false);
    setText(find("#problem"), "");
    if (answer.ok) this.#onReport(answer.body, this.#file);
    else this.complain(refusalText(answer.error));
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    setEnabled(find("#submit"), !isBusy);
    setText(find("#submit span"), t(isBusy ? "check.busy" : "check.submit"));
  }
}

/**
 * @param {Blob} text
 * @param {URLSearchParams} options
 * @returns {Promise<Answer>}
 */
async function ask(text, options) {
  if (text.size > pageData.mostBytes) return { ok: false, error: { code: "too_large" } };
  // A file that has changed since it was chosen can no longer be read.
  const body = await text.arrayBuffer().catch(() => null);
  if (!body) return { ok: false, error: { code: "file_changed" } };
  try {
    const response = await fetch(`/api/check?${options}`, { method: "POST", body });
    const answer = await response.json();
    return response.ok ? { ok: true, body: answer } : { ok: false, error: answer.error };
  } catch {
    return { ok: false, error: { code: "offline" } };
  }
}
