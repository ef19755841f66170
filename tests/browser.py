"""Fixtures that open pages in Chromium. Every test loads this file, so they import what they need themselves."""

import shutil

import pytest

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def tab(unavailable):
    if not (chromium := shutil.which("chromium")):
        unavailable("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser.new_page()
        browser.close()


@pytest.fixture
def show(tab, tmp_path):
    """Open a report; the test fails if the page logs anything or asks for anything outside its folder."""
    from taolu.report.page import render_page
    from tests.report.samples import MIXED, standing

    file, troubles = tmp_path / "report.html", []
    listeners = {
        "console": lambda message: "ERR_FILE_NOT_FOUND" in message.text or troubles.append(message.text),
        "pageerror": lambda error: troubles.append(str(error)),
        "request": lambda request: (
            request.url.startswith((tmp_path.as_uri(), "blob:", "data:")) or troubles.append(request.url)
        ),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_report(report=MIXED, motion=None, width=1100, film=None, address="", original=None):
        file.write_text(render_page(report, motion or standing(), film, address, original), encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 700})
        tab.goto(file.as_uri())
        # The canvases are drawn once their size is known, a frame after loading.
        tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return tab

    yield open_report
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not troubles
