"""The text layer of a PDF."""

import io
import logging
import re
from collections import Counter

from taolu.errors import InputError
from taolu.extras import needs_extra

MAX_PAGES = 2000


def read_pages(data: bytes, most_characters: int) -> list[list[str]]:
    """The lines of each page, without page numbers and running heads. It stops once it has `most_characters`."""
    with needs_extra("text", "reading a PDF"):
        import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages, size = [], 0
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            raise InputError("it is encrypted; save a copy without the password")
        if len(reader.pages) > MAX_PAGES:
            raise InputError(f"it has {len(reader.pages):,} pages and the limit is {MAX_PAGES:,}; split it")
        for page in reader.pages:
            text = page.extract_text().encode(errors="replace").decode()
            pages.append(text.strip().splitlines())
            if (size := size + len(text)) > most_characters:
                return pages
    except pypdf.errors.DependencyError:
        raise InputError("it is encrypted, or packed in a way that pypdf cannot open; save a plain copy") from None
    except (pypdf.errors.PyPdfError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"it cannot be read as a PDF ({error})") from None
    if not any(pages):
        raise InputError("it has no text layer, as with a scan; run OCR on it first")
    return _without_margins(pages)


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    def unnumbered(line: str) -> str:
        return re.sub(r"[\d\s\-–—.]+", "", line)

    seen = Counter(text for lines in pages for text in set(map(unnumbered, lines[:1] + lines[-1:])))
    margins = {"", *(text for text, count in seen.items() if count >= max(3, len(pages) / 3))}
    return [
        [line for row, line in enumerate(lines) if 0 < row < len(lines) - 1 or unnumbered(line) not in margins]
        for lines in pages
    ]
