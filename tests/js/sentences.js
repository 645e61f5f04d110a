import { readFileSync } from "node:fs";
import { useSentences } from "../../static/js/ui/text.js";

/** Give the modules under test the sentences that their page would have. */
export function speak(language, ...sections) {
  const read = (section) =>
    JSON.parse(
      readFileSync(new URL(`../../static/locales/${language}/${section}.json`, import.meta.url)),
    );
  useSentences(Object.assign({}, ...["common", ...sections].map(read)), language);
}
