"""Time every feature through every interface, on a small input and on a larger one, beside its peer.

python -m benchmarks.speed [--peer PYTHON] [--libraries FOLDER] [--only PATTERN] [--checkout FOLDER]

It needs the `test` extra, Chromium, ../shared and two idle cores. A cell is the seconds for the small and the large
input, and in brackets the peak megabytes of all the processes. The peers are installed apart, as some of them clash:

python -m venv mediapipe && mediapipe/bin/pip install mediapipe==0.10.21      for --peer mediapipe/bin/python
pip install --target peers pybvh trc-data-reader pygltflib aeon pykeen        for --libraries peers
"""

import argparse
import json
import re
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.common import ROOT, parser_of
from benchmarks.speed import table
from benchmarks.speed.cases import INTERFACES, Case, read_cases
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.interfaces import Interfaces
from benchmarks.speed.service import NotRunError


def timed(case: Case, interface: str, interfaces: Interfaces, options: argparse.Namespace) -> dict[str, Any]:
    run, small = getattr(interfaces, interface), Inputs(options.inputs, options.seed, case.size)
    sizes = {"small": small}
    if case.unit and options.factor > 1:
        sizes["large"] = replace(small, size=options.factor * case.size)
    runs: dict[str, Any] = dict.fromkeys(sizes)
    is_cold = interface == "command" or (interface == "peer" and case.peer.get("cold"))
    is_rehearsed = is_cold or not case.rehearsed
    for scale, inputs in sizes.items():
        if case.is_slow(interface, scale) and not options.all:
            continue
        try:
            if not is_rehearsed or (case.home and not is_cold):  # another home has a server and caches of its own
                run(case, replace(inputs if case.home else small, seed=options.seed + 1))
                is_rehearsed = True
            repeats = case.repeats if interface != "rest" and scale == "small" else 1  # the server keeps its answers
            runs[scale] = sorted(run(case, inputs) for _ in range(repeats))[repeats // 2]._asdict()
        except Exception as error:  # one broken case must not cost the whole run
            runs[scale] = str(error) if isinstance(error, NotRunError) else repr(error)
    return runs


def measure(cases: list[Case], options: argparse.Namespace) -> table.Results:
    results: table.Results = {}
    with (
        tempfile.TemporaryDirectory() as scratch,
        Interfaces(options.checkout, Path(scratch), options.peer, options.libraries) as interfaces,
    ):
        for case in cases:
            start, own = time.perf_counter(), [name for name in options.interfaces if getattr(case, name)]
            if not own:
                continue
            interfaces.turn_to(case)
            results[case.name] = {interface: timed(case, interface, interfaces, options) for interface in own}
            options.json.write_text(json.dumps(results, indent=1), encoding="utf-8")
            print(f"{time.perf_counter() - start:4.0f} s: {case.name}", file=sys.stderr)
    return results


def main() -> None:
    def path(text: str) -> Path:
        return Path(text).absolute()

    parser = parser_of(__doc__)
    parser.add_argument("--only", default="", help="the features whose names match this pattern")
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=list(INTERFACES))
    parser.add_argument("--all", action="store_true", help="also the runs that take too long, which show as –")
    parser.add_argument("--checkout", type=path, default=ROOT, help="time this taolu, on the same inputs")
    parser.add_argument("--peer", type=path, help="a Python that has MediaPipe")
    parser.add_argument("--libraries", type=path, help="a folder with the other peers")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--factor", type=int, default=10, help="how many times larger the large input is; 1 for none")
    parser.add_argument("--inputs", type=path, default=ROOT / "out/speed", help="where they are kept")
    parser.add_argument("--json", type=path, default=ROOT / "out/speed.json", help="where every figure is written")
    parser.add_argument("--show", action="store_true", help="time nothing, and show what --json holds")
    parser.add_argument("--clock", choices=["wall", "processor"], default="wall", help="which seconds to show")
    options = parser.parse_args()
    cases = [case for case in read_cases() if re.search(options.only, case.name)]
    options.json.parent.mkdir(parents=True, exist_ok=True)
    results = json.loads(options.json.read_bytes()) if options.show else measure(cases, options)
    cases = [case for case in cases if case.name in results]
    print(*table.table(cases, results, options.clock), sep="\n")
    gaps = sorted(table.gaps(cases, results, options.clock, options.factor), reverse=True)
    print("\nGaps, the worst first:", *(f"- {what}" for _, what in gaps), sep="\n")
    if failures := list(table.failures(results)):
        print("\nNot run:", *(f"- {what}" for what in failures), sep="\n")


if __name__ == "__main__":
    main()
