"""The ways of running a case. Each drives a checkout from outside, so that an older one can be timed too."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psutil

from benchmarks.common import ROOT
from benchmarks.speed.cases import Case, Lookup, filled
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.meter import Usage, family, megabytes, metered
from benchmarks.speed.service import Checkout, NotRunError, Service

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_MOST_KEPT = 250  # megabytes that a warm Python may keep from earlier cases, before it is replaced
_OURS = """
from functools import cache
from pathlib import Path
import taolu
from taolu.formats.options import ReadOptions
from taolu.formats.reading import read_contents
read = lambda file, **options: read_contents(Path(file), ReadOptions(fps=120, image_size=(1920, 1080), **options))
opened = cache(lambda home: taolu.Knowledge())
"""
_PEERS = "import pandas; from benchmarks.speed import peers"
_SHOWN = "document.querySelector('main[aria-busy=false] h1')"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def _literal(value: Any) -> str:
    return repr(str(value) if isinstance(value, Path) else value)


def run_cold(words: list[str], **options: Any) -> Usage:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        before = sum(os.times()[2:4])
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)
        usage = metered(process.wait, process.pid)
        if process.returncode:
            output.seek(0)
            raise NotRunError(output.read().strip().rpartition("\n")[2])
    return usage._replace(processor=sum(os.times()[2:4]) - before)


class WarmPython:
    def __init__(self, checkout: Checkout, imports: str) -> None:
        words = [sys.executable, "-P", str(Path(__file__).with_name("warm.py"))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        self._process = subprocess.Popen(words, **pipes, **checkout.options(Path()))
        self._ask("", imports, Path())
        self._first = 0.0

    def is_bloated(self) -> bool:
        """Whether it holds much more than it did when this was first asked."""
        now = megabytes(family(self._process.pid))
        self._first = self._first or now
        return now > self._first + _MOST_KEPT

    def run(self, setup: str, code: str, home: Path) -> Usage:
        self._ask(setup, "", home)
        seconds: dict[str, float] = {}
        return metered(lambda: seconds.update(self._ask("", code, home)), self._process.pid)._replace(**seconds)

    def _ask(self, setup: str, code: str, home: Path) -> dict[str, float]:
        print(json.dumps({"setup": setup, "code": code, "home": str(home)}), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"error": "the process died"}')
        if "error" in answer:
            raise NotRunError(answer["error"])
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


class Interfaces(ExitStack):
    """A method for each of `INTERFACES`. What they start is kept for the next case, and stopped on leaving."""

    def __init__(self, checkout: Path, scratch: Path, mediapipe: str | None, libraries: Path | None) -> None:
        super().__init__()
        self._ours, self._scratch, self._mediapipe = Checkout([checkout], scratch), scratch, mediapipe
        self._peers = Checkout([ROOT, *filter(None, [libraries])], scratch)
        self._pythons: dict[str, WarmPython] = {}
        self._services: dict[Path, Service] = {}
        self._homes: dict[tuple[str, str], Path] = {}

    def turn_to(self, case: Case) -> None:
        shutil.rmtree(self._scratch / "runs", ignore_errors=True)
        for name in [name for name, python in self._pythons.items() if case.afresh or python.is_bloated()]:
            self._pythons.pop(name).close()

    def python(self, case: Case, inputs: Inputs) -> Usage:
        lookup = self._lookup(inputs)
        setup, code = (filled(text, lookup, _literal) for text in (case.setup, case.python))
        return self._warm(self._ours, _OURS).run(setup, code, self._home("python", case, lookup))

    def command(self, case: Case, inputs: Inputs) -> Usage:
        lookup = self._lookup(inputs)
        words = [filled(word, lookup) for word in shlex.split(case.command)]
        return run_cold([*Checkout.TAOLU, *words], **self._ours.options(self._home("command", case, lookup)))

    def rest(self, case: Case, inputs: Inputs) -> Usage:
        service = self._service(case, inputs)
        request = service.prepared(case.rest, inputs)
        return metered(lambda: service.send(request), service.pid)

    def page(self, case: Case, inputs: Inputs) -> Usage:
        """From an empty tab until the first paint with the content. Only the browser is metered."""
        service, is_served = self._service(case, inputs), case.page.startswith("#")
        if is_served:
            address = f"{service.origin}/{filled(case.page, service.lookup(inputs))}"
        else:
            address = service.download(case.rest, inputs, case.page).as_uri()
        with self._browser.new_context() as visitor:
            visitor.request.post(f"{service.origin}/api/v1/session", headers=service.headers)
            tab = visitor.new_page()

            def show() -> None:
                tab.goto(address)
                if is_served:
                    tab.wait_for_function(f"() => {_SHOWN}")
                tab.evaluate(_PAINTED)

            usage = metered(show, self._browser_pid)
            if is_served and tab.title().startswith(("This page", "There is no")):
                raise NotRunError(tab.title())
        return usage

    def peer(self, case: Case, inputs: Inputs) -> Usage:
        lookup = self._lookup(inputs)
        setup, code = (filled(case.peer.get(key, ""), lookup, _literal) for key in ("setup", "python"))
        if not case.peer.get("cold"):
            return self._warm(self._peers, _PEERS).run(setup, code, self._scratch)
        if not self._mediapipe:
            raise NotRunError("it needs --peer")
        return run_cold([self._mediapipe, "-c", code], **Checkout([], self._scratch).options(self._scratch))

    def _lookup(self, inputs: Inputs) -> Lookup:
        (self._scratch / "runs").mkdir(exist_ok=True)
        out = Path(tempfile.mkdtemp(dir=self._scratch / "runs"), "out")
        return lambda name: out if name == "out" else inputs.get(name)

    def _home(self, interface: str, case: Case, lookup: Lookup) -> Path:
        """Each interface has its own copy, so that none finds its edits already made. It has been opened once."""
        if case.home == "$out":
            return lookup("out")
        if (key := (interface, filled(case.home or "$shipped", lookup))) not in self._homes:
            self._homes[key] = home = shutil.copytree(key[1], self._scratch / f"home-{len(self._homes)}")
            run_cold([*Checkout.TAOLU, "kg", "search", "kick"], **self._ours.options(home))
        return self._homes[key]

    def _warm(self, checkout: Checkout, imports: str) -> WarmPython:
        if imports not in self._pythons:
            self._pythons[imports] = self.enter_context(closing(WarmPython(checkout, imports)))
        return self._pythons[imports]

    def _service(self, case: Case, inputs: Inputs) -> Service:
        if (home := self._home("rest", case, inputs.get)) not in self._services:
            self._services[home] = self.enter_context(closing(Service(self._ours, home)))
        return self._services[home]

    @cached_property
    def _browser(self) -> "Browser":
        from playwright.sync_api import sync_playwright

        others, playwright = set(psutil.Process().children()), self.enter_context(sync_playwright())
        (driver,) = set(psutil.Process().children()) - others
        browser = self.enter_context(playwright.chromium.launch(executable_path=shutil.which("chromium")))
        self._browser_pid = driver.children()[0].pid
        return browser
