"""A language is a folder: a copy of the product gets a third, with a few sentences in it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, expect_accessible, switch_language
from tests.support.classes import Lesson
from tests.support.layout import expect_sound_layout
from tests.support.server import Server, run_hanoi, scratch_copy


def plural(one, few, many):
    return {"one": one, "few": few, "many": many, "other": few}


POLISH = {
    "language": {"name": "Polski", "tag": "pl-PL"},
    "common": {"disks": plural("1 krążek", "{count} krążki", "{count} krążków")},
    "learn": {"trace.total": plural("1 ruch", "{count} ruchy", "{count} ruchów")},
    "results": {"name": "imię"},
}


@pytest.fixture(scope="module")
def trilingual(tmp_path_factory):
    copy = tmp_path_factory.mktemp("trilingual")
    environment = scratch_copy(copy)
    folder = copy / "static/locales/pl"
    shutil.rmtree(folder, ignore_errors=True)  # In case the product has learnt Polish since.
    folder.mkdir()
    for section, sentences in POLISH.items():
        (folder / f"{section}.json").write_text(json.dumps(sentences))
    with Server(copy / "data", env=environment) as server:
        yield server


def test_the_switch_lists_every_language_and_scripts_use_its_plurals(visit, trilingual):
    page = visit(f"{trilingual.url}/check", PHONE)
    expect(page.locator("#language option")).to_contain_text(["English", "Polski", "中文"])
    switch_language(page, "pl")
    expect(page.locator("html")).to_have_attribute("lang", "pl-PL")
    expect(page.locator("#language")).to_have_value("pl")
    expect(page.locator("h1").first).to_have_text("Check your solver")
    expect_sound_layout(page, may_scroll=True)
    expect_accessible(page)
    counted = page.evaluate(
        """async () => {
            const { t } = await import(document.querySelector("link[href$='/ui/text.js']").href);
            return [1, 3, 5, 22].map((count) => t("disks", { count }));
        }"""
    )
    assert counted == ["1 krążek", "3 krążki", "5 krążków", "22 krążki"]


@pytest.mark.parametrize(("disks", "words"), [(3, "3 krążki"), (5, "5 krążków")])
def test_templates_and_results_follow_the_browser(trilingual, disks, words):
    lesson, polish = Lesson(trilingual, disks=disks), {"Accept-Language": "xx, pl;q=0.9"}
    assert words in trilingual.get(f"/c/{lesson.code}", headers=polish).text
    results = lesson.order("GET", "/results.csv", headers=polish).content.decode("utf-8-sig")
    assert results.startswith("imię,number,")


@pytest.mark.parametrize(
    ("arguments", "setting", "total"),
    [("1 --language pl", "C", "1 ruch"), ("2", "pl_PL.UTF-8", "3 ruchy"), ("3", "pl", "7 ruchów")],
)
def test_the_traces_total_line(trilingual, arguments, setting, total):
    environment = trilingual.env | {"LANGUAGE": setting}
    trace = run_hanoi("solve", "--trace", *arguments.split(), env=environment).stdout
    assert trace.splitlines()[-1] == total
