import json
import re
from collections import defaultdict

import pytest

from hanoi.engine import Refusal
from hanoi.folders import STATIC
from hanoi.locales import ENGLISH, best_match, languages, phrases, sentence
from tests.support.server import CHECKOUT

SECTIONS = sorted({path.stem for path in STATIC.glob("locales/*/*.json")})


def blanks(phrase):
    return set(re.findall(r"\{(\w+)\}", phrase["other"] if isinstance(phrase, dict) else phrase))


def blanks_by_key(code, section):
    sentences = json.loads((STATIC / "locales" / code / f"{section}.json").read_bytes())
    return {key: blanks(each) for key, each in sentences.items()}


def test_every_folder_is_a_language():
    assert {path.parent.name for path in STATIC.glob("locales/*/*.json")} == set(languages())


@pytest.mark.parametrize("section", [each for each in SECTIONS if each != "api"])
@pytest.mark.parametrize("code", sorted(languages().keys() - {ENGLISH}))
def test_a_language_has_the_english_sentences_with_the_same_blanks(code, section):
    assert blanks_by_key(code, section) == blanks_by_key(ENGLISH, section)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (["zh-Hant-TW"], "zh"),
        (["xx", "ZH_cn.UTF-8", "en"], "zh"),
        (["en_GB@euro", "zh"], "en"),
        (["", "*", "../zh", "zha"], "en"),
    ],
)
def test_the_first_language_that_we_have_is_chosen(asked, code):
    assert best_match(asked) == code


def test_scripts_have_no_copy_of_a_sentence_that_pages_have():
    for_pages = [phrases(ENGLISH, (each,)).values() for each in SECTIONS if each != "api"]
    for_scripts = phrases(ENGLISH, ("api",)).values()
    assert [each for each in for_scripts if any(each in some for some in for_pages)] == []


def test_every_refusal_in_the_source_has_a_sentence_for_scripts():
    # The checker turns a refused move into a finding.
    files = [file for file in CHECKOUT.glob("app/**/*.py") if file.name != "replay.py"]
    source = "".join(file.read_text("utf-8") for file in files)
    raised = re.findall(r'Refusal\(\s*"(\w+)"(?:,\s*"(\w+)"|(?=\)|,\s*\w+=))', source)
    assert len(raised) > 30
    for code, reason in raised:
        refusal = Refusal(code, reason)
        refusal.details = defaultdict(int)
        assert sentence(refusal)
