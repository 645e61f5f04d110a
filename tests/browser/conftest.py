import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import LAPTOP, expect_live, launch

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if chromium is None:
            pytest.skip("No browser: put Chromium on PATH, or run `playwright install chromium`.")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Open a URL in a browser of its own. A script error or a policy violation fails the test."""
    contexts, problems = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def opened(url, screen=LAPTOP, *, before=None, **options):
        context = browser.new_context(**{"locale": "en-GB"} | screen | options)
        contexts.append(context)
        context.on("weberror", lambda error: problems.append(error.error.stack))
        context.on("console", note)
        page = context.new_page()
        if before:
            before(page)
        page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def play(visit, server):
    """The play page, connected."""

    def opened(path="/", screen=LAPTOP, *, on=server, **options):
        page = visit(path if path.startswith("http") else on.url + path, screen, **options)
        expect_live(page)
        return page

    return opened


@pytest.fixture
def wall(visit):
    """The teacher's page of a lesson, in the teacher's browser."""

    def opened(lesson, screen=LAPTOP, **options):
        url = f"{lesson.server.url}/class/{lesson.code}#key={lesson.key}"
        page = visit(url, screen, **options)
        expect_live(page)
        return page

    return opened
