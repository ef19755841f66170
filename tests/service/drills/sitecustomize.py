"""On a process's PYTHONPATH, this adds the kinds of job in ./kinds, and keeps it from loading torch."""

import sys
from pathlib import Path
from types import SimpleNamespace

from taolu.workers import kinds

kinds.__path__.append(str(Path(__file__).with_name("kinds")))
if "taolu.workers.child" in sys.orig_argv:
    sys.modules["taolu.pipeline.studio"] = SimpleNamespace(Studio=object)
elif "serve" in sys.orig_argv:
    from taolu.api import server

    server._warm_up = lambda app: None
