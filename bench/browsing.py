"""A server and a browser, for the benchmarks of single pages."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.support.browser import launch
from tests.support.server import Server


@contextmanager
def browser_and_server() -> Iterator[tuple[Browser, Server]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        if browser is None:
            raise SystemExit("No browser: put Chromium on PATH.")
        print(f"Chromium {browser.version}")
        yield browser, server
