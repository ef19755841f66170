"""Techniques and their checks as report.json has them."""

import math
from typing import Any

from taolu.language import current_language, tr
from taolu.motion.skeleton import SIDES
from taolu.ontology import judging, measuring
from taolu.ontology.entries import Rule
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.ontology.translations import name_of, worded
from taolu.recognizer.found import Found
from taolu.report import document

_TRACE_LEAD_IN = 0.6  # seconds shown on each side of a check
_TRACE_POINTS = 80


def rounded(value: Any) -> Any:
    return None if value is None else round(float(value), 3)


def _span(segment: Segment, fps: float) -> dict[str, Any]:
    return {"start": rounded(segment.start / fps), "end": rounded((segment.held.stop - 1) / fps)}


def spotted(segment: Segment, found: Found, naming: document.Amendment | None, readings: Readings) -> document.Spotted:
    technique, fps = segment.technique, readings.motion.fps
    measurements = []
    span = naming.now if naming and naming.now else found.phases
    for quantity, each_side in technique.measured if segment.confidence else []:
        for side in SIDES if each_side else [segment.side]:
            taken = measuring.take_measurement(quantity, side or SIDES[0], segment, readings)
            if taken.value is not None:
                name = judging.with_sides(name_of(quantity), side or SIDES[0])
                numbers = {"value": rounded(taken.value), "margin": rounded(taken.margin)}
                measurements.append({"measure": name, "side": side, "unit": quantity.unit} | numbers)
    return document.Spotted.model_validate(
        technique.model_dump(include={"romanised", "native", "kind", "origin"})
        | {"start": rounded(span.start), "end": rounded(span.end), "amendment": naming and naming.id}
        | {
            "technique": technique.id,
            "name": name_of(technique),
            "side": segment.side,
            "focus": rounded(segment.focus / fps),
            "confidence": rounded(segment.confidence),
            "source": technique.source and name_of(technique.source),
            "measurements": measurements,
        }
    )


def _source(rule: Rule) -> str:
    if rule.source is None:
        return tr("No outside source")
    source = name_of(rule.source)
    if rule.code:
        source = tr("source|{source}, code {code}", source=source, code=rule.code)
    if rule.remark:
        source = tr("{name} ({details})", name=source, details=worded(rule, "remark"))
    if rule.origin == "curator" and rule.basis == "ours":
        return tr("The limit is a curator's, in a rule taken from {source}", source=source)
    return source


def check_result(check: judging.Check, readings: Readings, **known: Any) -> document.CheckResult:
    rule, lead = check.rule, check.side or SIDES[0]
    return document.CheckResult.model_validate(
        rule.model_dump(include={"weight", "basis", "origin"})
        | _span(check.segment, readings.motion.fps)
        | known
        | {
            "rule": rule.id,
            "name": name_of(rule),
            "english_name": None if current_language() == "en" else rule.name,
            "technique": check.segment.technique.id,
            "side": check.side,
            "moment": rounded(check.measurement.moment and check.measurement.moment / readings.motion.fps),
            "measure": judging.with_sides(name_of(rule.quantity), lead),
            "joints": judging.joints_measured(rule.quantity, lead),
            "value": rounded(check.measurement.value),
            "unit": rule.quantity.unit,
            "margin": rounded(check.measurement.margin),
            "spread": rounded(check.measurement.spread),
            "limit": {"min": rule.min, "max": rule.max},
            "verdict": check.verdict,
            "closeness": rounded(check.closeness),
            "advice": check.advice,
            "source": _source(rule),
            "edge": dict(zip(document.Cited.model_fields, rule.edge, strict=False)),
            "principles": [name_of(principle) for principle in rule.principles],
            "lineages": [name_of(lineage) for lineage in rule.lineages],
            "grounds": [round(bound, 6) if math.isfinite(bound) else None for bound in check.grounds],
            "trace": None if rule.quantity.is_span else _trace(check, lead, readings),
        }
    )


def _trace(check: judging.Check, side: str, readings: Readings) -> document.Trace:
    quantity, fps = check.rule.quantity, readings.motion.fps
    reading, lead_in = readings.reading(quantity, side), round(_TRACE_LEAD_IN * fps)
    start = max(0, min(check.segment.start, check.measurement.frames.start) - lead_in)
    stop = check.segment.held.stop + lead_in
    frames = slice(start, stop, 1 + (stop - start) // _TRACE_POINTS)
    margins = measuring.margin(quantity, reading.errors[frames])
    return document.Trace(
        start=start / fps,
        step=frames.step / fps,
        values=[None if value != value else value for value in reading.seen_values[frames].round(2).tolist()],
        margins=margins.round(2).tolist(),
    )
