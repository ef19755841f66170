"""The pages: one shell, and JavaScript modules that use nothing but the REST API."""

import mimetypes
from functools import cache
from importlib.resources import files

from apiflask import APIBlueprint
from flask import Response, render_template, request

from taolu.api.access import allow
from taolu.language import translated_script

# With Trusted Types and no policy, the browser refuses to parse any string as markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
    "media-src 'self' blob:; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

# Flask takes these from the system, and Windows may call them text/plain, which no browser then uses.
for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)

pages = APIBlueprint(
    "pages",
    __name__,
    enable_openapi=False,
    static_folder="static",
    static_url_path="/pages",
    template_folder="templates",
)


@pages.get("/")
@allow("anybody")
def shell() -> Response:
    return Response(render_template("shell.html"), headers={"Content-Security-Policy": _POLICY})


@pages.get("/pages/report.js")
@allow("anybody")
def report_script() -> Response:
    """The report's own words and player, as a module."""
    return _kept(translated_script(render_template("report.js.jinja", part=_report_file)), "text/javascript")


@pages.get("/pages/report.css")
@allow("anybody")
def report_styles() -> Response:
    return _kept(_report_file("page.css") + _report_file("stage.css"), "text/css")


def _kept(text: str, mimetype: str) -> Response:
    response = Response(text, mimetype=mimetype, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _report_file(name: str) -> str:
    return (files("taolu.report") / "page_files" / name).read_text(encoding="utf-8")
