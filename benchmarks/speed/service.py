"""`taolu serve` from some checkout, and its admin, who reaches it over HTTP alone."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import requests

from benchmarks.speed.cases import Lookup, filled
from benchmarks.speed.meter import family
from tests.service.servers import HOST, free_port

_POLLS = 0.01, 0.1  # the least and most seconds between two looks at a job
# None of the user's own stores or servers is reached, and bytecode is kept, as it is in any installation.
_UNSET = "TAOLU_(?!POSE_MODELS)|PYTHONDONTWRITEBYTECODE"
_RECONSTRUCT = {"post": "/jobs/reconstruct", "file": "$points_3d", "style": "changquan"}


class NotRunError(Exception):
    """The message is one line, for the notes under the table."""


@dataclass(frozen=True)
class Checkout:
    paths: list[Path]
    scratch: Path
    TAOLU = sys.executable, "-m", "taolu"

    def options(self, home: Path) -> dict[str, Any]:
        """For `subprocess`."""
        own = {name: value for name, value in os.environ.items() if not re.match(_UNSET, name)}
        paths = os.pathsep.join(map(str, self.paths))
        return {"cwd": self.scratch, "env": own | {"TAOLU_HOME": str(home), "PYTHONPATH": paths}}


class Service:
    def __init__(self, checkout: Checkout, home: Path) -> None:
        port, options = free_port(), checkout.options(home)
        said = subprocess.check_output([*checkout.TAOLU, "token", "create", "timer", "--role", "admin"], **options)
        self.origin, self.home = f"http://{HOST}:{port}", home
        self.headers = {"Authorization": f"Bearer {max(said.decode().split(), key=len)}"}
        self._http, self._answers = requests.Session(), {}
        self._http.trust_env = False  # no proxy
        words, quiet = [*checkout.TAOLU, "serve", "--port", str(port)], subprocess.DEVNULL
        self._process = subprocess.Popen(words, stdout=quiet, stderr=quiet, **options)
        self.pid = self._process.pid
        while self._process.poll() is None:
            with suppress(requests.ConnectionError):
                self._call("GET", "/health")
                return
            time.sleep(0.1)
        raise NotRunError("the server did not start")

    def close(self) -> None:
        for process in family(self.pid):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()

    def lookup(self, inputs: Any) -> Lookup:
        """The inputs, and those that must first be stored in the service."""

        def lessons() -> list[dict[str, str]]:
            files = sorted(inputs.get("lessons").glob("*/*.csv"))
            return [{"recording": self.archived(file), "label": file.parent.name} for file in files]

        def takes() -> list[dict[str, str]]:
            spans = inputs.get("spans").read_text(encoding="utf-8")
            return [{"recording": self.archived(inputs.get("points_3d")), "spans": spans}]

        stored = {
            "result": lambda: self._answer(_RECONSTRUCT, inputs)["id"],
            "teacher_id": lambda: self.archived(inputs.get("points_3d")),
            "model_id": lambda: self._answer({"post": "/jobs/learn", "lessons": "$labelled"}, inputs.few)["id"],
            "labelled": lessons,
            "takes": takes,
        }
        return lambda name: stored[name]() if name in stored else inputs.get(name)

    def archived(self, file: Path) -> str:
        return self._answer({"post": "/recordings", "file": file, "may_train": True}, None)["id"]

    def prepared(self, request: dict[str, Any], inputs: Any) -> dict[str, Any]:
        """A field that is just `$NAME` becomes that input itself, and not its text."""

        def value(field: Any) -> Any:
            if not isinstance(field, str):
                return field
            return lookup(field[1:]) if re.fullmatch(r"\$\w+", field) else filled(field, lookup)

        lookup = self.lookup(inputs)
        return {name: value(field) for name, field in request.items()}

    def send(self, request: dict[str, Any]) -> Any:
        """A prepared request's answer, or the job that it started once that is done."""
        fields = dict(request)
        if "get" in fields:
            return self._call("GET", fields.pop("get"), params=fields)
        path, file = fields.pop("post"), fields.pop("file", None)
        body = {"data": fields, "files": {"file": (file.name, file.read_bytes())}} if file else {"json": fields}
        start, answer = time.perf_counter(), self._call("POST", path, **body).json()
        while path.startswith("/jobs") and answer["state"] != "done":
            if answer["state"] not in ("queued", "running"):
                raise NotRunError(answer["error"]["message"])
            time.sleep(min(max(_POLLS[0], (time.perf_counter() - start) / 30), _POLLS[1]))
            answer = self._call("GET", f"/jobs/{answer['id']}").json()
        self._answers[json.dumps(request, default=str)] = answer
        return answer

    def download(self, request: dict[str, Any], inputs: Any, name: str) -> Path:
        job = self._answer(request, inputs)["id"]
        (file := self.home / name).write_bytes(self._call("GET", f"/jobs/{job}/files/{name}").content)
        return file

    def _answer(self, request: dict[str, Any], inputs: Any) -> Any:
        """It is sent only if it has not been."""
        request = self.prepared(request, inputs)
        return self._answers.get(json.dumps(request, default=str)) or self.send(request)

    def _call(self, method: str, path: str, **options: Any) -> requests.Response:
        response = self._http.request(method, f"{self.origin}/api/v1{path}", headers=self.headers, **options)
        if not response.ok:
            raise NotRunError(f"{response.status_code}: {response.json()['error']['message']}")
        return response
