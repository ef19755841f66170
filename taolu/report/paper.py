"""Pages without scripts, which are made to be printed."""

from functools import cache

import jinja2

from taolu.language import TEMPLATE_GLOBALS, tr
from taolu.report.document import Report
from taolu.report.wording import MARKINGS, clock, when


def render_paper(template: str, report: Report, **values: object) -> bytes:
    page = _environment().get_template(template)
    return page.render(report=report, markings=markings_of(report), **values).encode()


def markings_of(report: Report) -> list[str]:
    """Why this is not simply a performance as it was measured."""
    marking = MARKINGS.get(report.performance.nature)
    markings = [tr("{title}.", title=tr(marking.title))] if marking else []
    if report.provisional:
        markings.append(tr("Provisional: its timeline was changed by hand, and no curator has accepted that yet."))
    return markings


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("taolu.report", "paper_files"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= TEMPLATE_GLOBALS | {"clock": clock, "when": when}
    return environment
