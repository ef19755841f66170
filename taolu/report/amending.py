"""Judge a timeline as people have amended it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from taolu.language import marked, sentences, term, tr
from taolu.ontology import judging
from taolu.ontology.grounds import SURE_TO_PASS
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.ontology.syllabus import Syllabus
from taolu.ontology.translations import name_of
from taolu.recognizer.postures import claim
from taolu.report import wording
from taolu.report.document import Amendment, Dispute, Place, Ruling
from taolu.report.locating import locate

_SHARED = 0.3  # of the shorter hold; two techniques cannot have one limb for longer
_UNLIKE = marked("The movement is not enough like this technique to find the moment to measure.")
_NO_PATH = marked("The movement only comes near this technique, so its course cannot be judged.")
_NEAR = marked("It only comes near that technique's definition, so it can pass a rule but not fail one.")


class Amended:
    """The `segments` and `checks` that come of applying amendments, in order, to what was spotted.

    Segments and checks are told apart by their `id()`.
    """

    def __init__(
        self, spotted: list[Segment], amendments: Sequence[Amendment], syllabus: Syllabus, readings: Readings
    ) -> None:
        self._syllabus, self._readings = syllabus, readings
        self._amendments = {each.id: _renamed(each, syllabus) for each in amendments}
        self._effects: dict[str, str] = {}
        self._fits: dict[str, str] = {}
        self._named: dict[int, str] = {}
        self._kept: list[Segment] = []  # so that no id() is used again
        self.segments, self.is_provisional = list(spotted), False
        self.rulings: dict[int, Ruling] = {}
        self.disputes: dict[int, list[str]] = defaultdict(list)
        for amendment in list(self._amendments.values()):
            if amendment.status != "rejected" and not amendment.dispute:
                self._edit(amendment)
        self.segments.sort(key=lambda segment: segment.start)
        checks = judging.judge(self.segments, readings, lineage_chosen=syllabus.lineage is not None)
        self.checks = self._ruled([self._if_located(check) for check in checks])

    @property
    def amendments(self) -> list[Amendment]:
        return [
            each.model_copy(update={"words": wording.amendment_in_words(each, self._effects.get(each.id, ""))})
            for each in self._amendments.values()
        ]

    def naming(self, segment: Segment) -> Amendment | None:
        return self._amendments.get(self._named.get(id(segment), ""))

    def _update(self, amendment_id: str, **changes: object) -> None:
        self._amendments[amendment_id] = self._amendments[amendment_id].model_copy(update=changes)

    def _edit(self, amendment: Amendment) -> None:
        old = self._at(amendment.was) if amendment.was else None
        new = self._name(amendment, amendment.now) if amendment.now else None
        gone = [each for each in self.segments if each is old or (new and new.confidence and _clash(each, new))]
        for segment in gone:
            if earlier := self.naming(segment):
                self._update(earlier.id, replaced_by=amendment.id)
        if displaced := [name_of(each.technique) for each in gone if each is not old]:
            told = tr("It takes the place of {names}.", names=tr("list| and ").join(displaced))
            self._effects[amendment.id] = sentences([told, self._effects.get(amendment.id, "")])
        if not gone and not amendment.now:
            self._effects[amendment.id] = tr("This judgement did not find it anyway.")
        self.segments = [each for each in self.segments if all(each is not other for other in gone)]
        self.segments += [new] if new else []
        self.is_provisional |= amendment.status == "open" and bool(gone or new)

    def _at(self, place: Place) -> Segment | None:
        fps = self._readings.motion.fps
        there = [
            each
            for each in self.segments
            if (each.technique.id, each.side) == (place.technique, place.side)
            and round(place.start * fps) <= each.focus <= round(place.end * fps)
        ]
        return min(there, key=lambda each: abs(2 * each.focus / fps - place.start - place.end), default=None)

    def _name(self, amendment: Amendment, place: Place) -> Segment | None:
        technique = next((each for each in self._syllabus.techniques if each.id == place.technique), None)
        if technique is None:
            self._effects[amendment.id] = tr("That technique is not among those that this judgement can check.")
            return None
        segment, fit = locate(technique, place.side, place.start, place.end, self._readings)
        if fit == "whole":
            segment = replace(segment, confidence=1.0)
        elif fit == "near":
            segment = replace(segment, confidence=SURE_TO_PASS)
            self._effects[amendment.id] = tr(_NEAR)
        else:
            self._effects[amendment.id] = tr(_UNLIKE)
        side = place.side if fit == "none" else segment.side
        self._update(amendment.id, now=place.model_copy(update={"side": side}), replaced_by=None)
        self._named[id(segment)], self._fits[amendment.id] = amendment.id, fit
        self._kept.append(segment)
        return segment

    def _if_located(self, check: judging.Check) -> judging.Check:
        """A value that was taken at a guessed moment is no measurement."""
        fit = self._fits.get(self._named.get(id(check.segment), ""), "whole")
        if fit == "whole" or (fit == "near" and not (check.rule.at or check.rule.quantity.is_span)):
            return check
        nothing, why = replace(check.measurement, value=None, margin=None), _UNLIKE if fit == "none" else _NO_PATH
        return judging.Check(check.rule, check.segment, check.side, nothing, "cannot-tell", None, tr(why))

    def _ruled(self, checks: list[judging.Check]) -> list[judging.Check]:
        standing: dict[int, Amendment] = {}
        disputes = defaultdict(list)
        for amendment in self._amendments.values():
            if not (amendment.dispute and amendment.was):
                continue
            segment, key = self._at(amendment.was), (amendment.dispute.rule, amendment.dispute.side)
            numbers = [
                n for n, each in enumerate(checks) if each.segment is segment and (each.rule.id, each.side) == key
            ]
            if not numbers:
                self._effects[amendment.id] = tr("This judgement does not make that check.")
            for number in numbers:
                disputes[number].append(amendment.id)
                if amendment.status == "accepted":
                    standing[number] = amendment
        ruled = list(checks)
        for number, amendment in standing.items():
            assert amendment.dispute and amendment.settled_by
            ruled[number] = _overruled(checks[number], amendment.dispute, amendment.settled_by)
            self.rulings[id(ruled[number])] = Ruling(by=amendment.settled_by, measured=checks[number].verdict)
            self._effects[amendment.id] = tr("The verdict is a person's ruling, not a measurement.")
        self.disputes.update({id(ruled[number]): ids for number, ids in disputes.items()})
        return ruled


def _renamed(amendment: Amendment, syllabus: Syllabus) -> Amendment:
    """Its names are those of the report that it was made on, which may have been in another language."""
    named: dict[str, Place | Dispute] = {}
    for key, place in (("was", amendment.was), ("now", amendment.now)):
        if place and (entry := syllabus.entries.get(place.technique)):
            named[key] = place.model_copy(update={"name": name_of(entry)})
    if dispute := amendment.dispute:
        rules = (rule for technique in syllabus.techniques for rule in technique.rules if rule.id == dispute.rule)
        if rule := next(rules, syllabus.entries.get(dispute.rule)):
            named["dispute"] = dispute.model_copy(update={"name": name_of(rule)})
    return amendment.model_copy(update=named)


def _overruled(check: judging.Check, dispute: Dispute, by: str) -> judging.Check:
    """A failure that was not measured has no distance from the limit, so it stays out of the score."""
    if (verdict := dispute.ruled or dispute.wanted) == check.verdict:
        return replace(check)
    advice = tr(
        "{by} ruled {verdict} on “{rule}”; as measured, it is {measured}.",
        by=by,
        verdict=term(verdict),
        rule=name_of(check.rule),
        measured=term(check.verdict),
    )
    return replace(check, verdict=verdict, closeness=1.0 if verdict == "pass" else None, advice=advice)


def _clash(one: Segment, other: Segment) -> bool:
    shared = min(one.held.stop, other.held.stop) - max(one.held.start, other.held.start)
    shorter = min(each.held.stop - each.held.start for each in (one, other))
    return claim(one) == claim(other) and shared >= _SHARED * shorter
