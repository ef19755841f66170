"""The form report, as JSON and as a page."""
