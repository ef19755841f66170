"""The manual's pages, as Markdown's own parser reads them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


@dataclass(frozen=True)
class Block:
    """A fenced block. The comment just above it, `<!-- not run: REASON -->` or `<!-- file: NAME -->`, may mark it."""

    place: str
    language: str
    text: str
    not_run: str | None
    file: str | None


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def spans(page, *kinds):
    return [span for token in tokens(page) for span in token.children or () if span.type in kinds]


def blocks(page):
    found, marks = [], {}
    for token in tokens(page):
        if token.type == "fence":
            place = f"{name_of(page)}:{token.map[0] + 1}"
            found.append(Block(place, token.info.strip(), token.content, marks.get("not run"), marks.get("file")))
        comments = token.content if token.type == "html_block" else ""
        marks = dict(re.findall(r"<!-- (not run|file): (.+?) -->", comments))
    return found


def anchors(page):
    """As GitHub makes them: a heading that comes again gets a number."""
    seen, found = [], set()
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(span.content for span in heading.children)
            slug = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
            found.add(f"{slug}-{seen.count(slug)}" if slug in seen else slug)
            seen.append(slug)
    return found
