"""One pass over everything that needs a packaged file. .ci/installs runs it on installed copies."""

import os

from playwright.sync_api import expect

from tests.support.browser import type_moves
from tests.support.server import HANOI, Server


def test_every_page_is_served_whole(play, tmp_path):
    installed = os.environ.get("TEST_INSTALLED_COMMAND")
    with Server(tmp_path, command=[installed] if installed else HANOI) as server:
        page, failures = play(on=server, locale="zh"), []
        page.on("response", lambda response: response.status < 400 or failures.append(response.url))
        type_moves(page, "AC AB CB AC BA BC AC")
        page.click("#finish [data-tool=review]")
        expect(page.locator("#map")).to_be_visible()
        for name in ("学习", "编程", "课堂"):
            link = page.locator(".site-header nav").get_by_role("link", name=name, exact=True)
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
            page.wait_for_load_state()
        assert failures == []
