"""The report as one offline HTML page."""

from taolu.motion.motion import Motion
from taolu.report.document import Report


def render_page(report: Report, motion: Motion) -> str:
    return ""
