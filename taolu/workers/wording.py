"""Messages name options and commands as the command line does. A client of the API is told its own."""

import re
from typing import TypeVar

from pydantic import BaseModel

_Noted = TypeVar("_Noted", bound=BaseModel)
_ROUTES = {
    **{name: f"POST /jobs/{name}" for name in ("reconstruct", "recognize", "learn", "inspect")},
    "kg attach": "POST /jobs/attach",
    "kg embed": "POST /jobs/retrain",
    "kg history": "GET /graph/history",
    "kg proposals": "GET /proposals",
    "kg search": "GET /graph/search",
    "kg show": "GET /graph/entries/NAME",
    "kg validate": "GET /graph",
}


def in_rest_terms(message: str) -> str:
    """`--slow-motion` is the field `slow_motion`, and `taolu kg search` a route."""
    message = message.replace("--smpl-models or ", "the server's ")
    message = re.sub(r"`taolu ([a-z ]+)`", lambda words: f"`{_ROUTES.get(words[1], words[0][1:-1])}`", message)
    return re.sub(r"(?<![^ (])--([a-z][a-z-]*)\b", lambda flag: f"`{flag[1].replace('-', '_')}`", message)


def with_rest_notes(document: _Noted) -> _Noted:
    return document.model_copy(update={"notes": [*map(in_rest_terms, vars(document)["notes"])]})
