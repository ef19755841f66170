"""Every link of the manual leads somewhere, and every page is led to."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, README, ROOT, anchors, name_of, spans


def links(page):
    """Each relative one, with its file and its anchor."""
    for span in spans(page, "link_open", "image"):
        address = unquote(span.attrs.get("href") or span.attrs["src"])
        if not (parts := urlsplit(address)).scheme:
            yield address, (page.parent / parts.path).resolve() if parts.path else page, parts.fragment


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_links_resolve(page):
    broken = [to for to, file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))]
    assert not broken, f"{name_of(page)}: {broken}"


def test_every_page_and_picture_is_reached_from_the_readme():
    reached = [README]
    for page in reached:
        if page in PAGES:
            reached += {file for _, file, _ in links(page)} - set(reached)
    assert {name_of(file) for file in (ROOT / "docs").rglob("*.*") if file not in reached} == set()
