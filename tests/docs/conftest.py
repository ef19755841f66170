import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer

import pytest

from tests.docs import stand_ins
from tests.docs.pages import ROOT

HERE = Path(__file__).parent
LONGEST_BLOCK = 300  # seconds; a loop that waits for a failed job never ends


@contextmanager
def started(command, **options):
    """With a way to stop it and all that it has started."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as process:

        def stop():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        try:
            yield process, stop
        finally:
            stop()


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """What each page starts from: the user's files in `work`, and the shipped graph in `home`."""
    folder = tmp_path_factory.mktemp("template")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAOLU_HOME", str(folder / "home"))
        stand_ins.make(folder / "work")
    return folder


@pytest.fixture(scope="module")
def warm_socket(template, unavailable):
    if sys.platform != "linux" or not all(map(shutil.which, ("bash", "curl", "jq"))):
        unavailable("the examples are run on Linux, with bash, curl and jq")
    # One thread, since a pool of them does not survive a fork.
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "TAOLU_HOME": str(template / "home")}
    with tempfile.TemporaryDirectory() as short:  # a socket's path holds 107 bytes
        command = [sys.executable, "-P", HERE / "warm.py", "serve", f"{short}/socket"]
        with started(command, cwd=ROOT, env=environment) as (server, _):
            assert server.stdout.readline() == "ready\n"
            yield command[-1]


@pytest.fixture
def open_shell(template, warm_socket, tmp_path, monkeypatch):
    """One bash in a fresh folder, which keeps its variables from block to block."""
    shutil.copytree(template, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path / "work")
    for name in ("TAOLU_DATABASE_URL", "TAOLU_REDIS_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path / "home"))
    script, log = tmp_path / "block.sh", tmp_path / "block.log"
    own = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "SCRATCH": str(tmp_path),
        "WARM": str(HERE / "warm.py"),
        "WARM_SOCKET": warm_socket,
    }

    @contextmanager
    def opened(neo4j=""):
        with started(["bash"], env={**os.environ, **own, "OWN_NEO4J": neo4j}) as (bash, stop):

            def run(text, place):
                script.write_text(text, "utf-8")
                print(f'source "{script}" </dev/null &>"{log}"; echo ran', file=bash.stdin, flush=True)
                (deadline := Timer(LONGEST_BLOCK, stop)).start()
                answer = bash.stdout.readline()
                deadline.cancel()
                printed = log.read_text("utf-8", "replace")
                if answer != "ran\n":
                    pytest.fail(f"{place}\n{text}\n{printed[-1500:]}", pytrace=False)
                print(place, printed, sep="\n")

            run((HERE / "prelude.sh").read_text("utf-8"), "prelude.sh")
            yield run

    return opened
