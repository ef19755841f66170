"""The results as a table for the docs, and the gaps that they show."""

from collections.abc import Iterator
from typing import Any

from benchmarks.speed.cases import INTERFACES, Case

Results = dict[str, dict[str, dict[str, Any]]]
"""By case, interface and scale: the fields of a `Usage`, or why it was not run."""

_NOTICED = 0.05  # seconds under which a difference is none
_PEER_TIMES, _GROWTH_TIMES, _INTERFACE_TIMES = 2, 1.3, 2


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}" if value < 1 else f"{value:.1f}"


def _measured(runs: dict[str, Any], key: str) -> dict[str, float]:
    return {scale: run[key] for scale, run in runs.items() if isinstance(run, dict)}


def _cell(runs: dict[str, Any], clock: str) -> str:
    if not (seconds := _measured(runs, clock)):
        return "not run" if any(runs.values()) else "–" * bool(runs)
    times = " / ".join(_figure(round(seconds[scale], 4)) if scale in seconds else "–" for scale in runs)
    return f"{times} ({max(_measured(runs, 'megabytes').values()):,.0f})"


def table(cases: list[Case], results: Results, clock: str) -> Iterator[str]:
    yield f"| Feature | Small input | {' | '.join(INTERFACES.values())} |"
    yield "|-" * (2 + len(INTERFACES)) + "|"
    for case in cases:
        cells = {interface: _cell(results[case.name].get(interface, {}), clock) for interface in INTERFACES}
        cells["peer"] = f"{case.peer['name']} {cells['peer']}" if cells["peer"] else ""
        size = f"{case.size} {case.unit}" if case.unit else ""
        yield f"| {case.name} | {size} | {' | '.join(cells.values())} |".replace("|  |", "| |").replace("|  |", "| |")


def failures(results: Results) -> Iterator[str]:
    for name, interfaces in results.items():
        for interface, runs in interfaces.items():
            for why in {run for run in runs.values() if isinstance(run, str)}:
                yield f"{name}, {INTERFACES[interface]}: {why}"


def gaps(cases: list[Case], results: Results, clock: str, factor: int) -> Iterator[tuple[float, str]]:
    """How many times too slow something is, and what."""
    for case in cases:
        seconds = {interface: _measured(runs, clock) for interface, runs in results[case.name].items()}
        for limit, reason, interface, scale, slack in _limits(case, seconds, factor):
            if (took := seconds.get(interface, {}).get(scale, 0)) > limit + slack:
                what = f"{case.name}, {INTERFACES[interface]}, {scale}"
                yield took / max(limit, _NOTICED), f"{what}: {_figure(took)} s, against {reason}"


def _limits(
    case: Case, seconds: dict[str, dict[str, float]], factor: int
) -> Iterator[tuple[float, str, str, str, float]]:
    """What a run may take and why, which run that is, and the excess that is overlooked."""
    if case.target:
        yield case.target, f"a target of {case.target:g} s", "command", "small", 0
    for scale, peer in seconds.get("peer", {}).items():
        beside = "command" if case.peer.get("cold") else "python"
        yield _PEER_TIMES * peer, f"{_figure(peer)} s for {case.peer['name']}", beside, scale, 0
    for interface, runs in seconds.items():
        if interface != "peer" and (small := runs.get("small")):
            yield _GROWTH_TIMES * factor * small, f"{_figure(small)} s on the small input", interface, "large", _NOTICED
    python, command = seconds.get("python", {}), seconds.get("command", {})
    for scale, warm in python.items():
        yield _INTERFACE_TIMES * warm, f"{_figure(warm)} s from Python", "rest", scale, 4 * _NOTICED
    if len(python) == len(command) == 2:  # a command also has to start
        start, warm = command["small"] - python["small"], python["large"]
        reason = f"{_figure(warm)} s from Python and {_figure(start)} s to start"
        yield start + _INTERFACE_TIMES * warm, reason, "command", "large", 1
