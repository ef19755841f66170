"""The form report. Its fields are those of report.json; times are seconds from the input's first instant."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from taolu.language import Language, marked, term
from taolu.motion.motion import Nature, SizeSource
from taolu.ontology.grounds import SURE_TO_FAIL

Side = Literal["left", "right"]
Verdict = Literal["pass", "fail", "cannot-tell"]
Status = Literal["open", "accepted", "rejected"]
Outcome = Literal["passes", "within-limit", "not-corrected"]
_NEVER_JUDGED = (marked("hand shapes"), marked("gaze"), marked("weapons"), marked("power, breathing and spirit"))


class Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Limit(Part):
    """At least one end is set."""

    min: float | None
    max: float | None


class Trace(Part):
    """A measure around its check, for plotting: one value a `step` from `start`, None where it was not seen."""

    start: float
    step: float
    values: list[float | None]
    margins: list[float]


class Cited(Part):
    """An edge of the graph."""

    subject: str
    relation: str
    object: str


class Ruling(Part):
    """A curator's verdict, which stands in place of the `measured` one."""

    by: str
    measured: Verdict


class CheckResult(Part):
    """One rule, checked on one performance of a technique.

    Attributes:
        segment: an index into the report's `techniques`.
        value, margin: None if the joints were not seen. A rule is decided only if value ± margin is clear of the limit.
        closeness: 1 within the limit, falling to 0 far outside it; None if undecided.
        advice: what to change, or why the rule could not be decided.
        basis: whose number the limit is: "source-number", "source-words" or "ours".
        edge: the one that puts the rule on the technique.
        lineages: the schools whose rule it is; none if it is every school's.
        moment: the instant that was measured, if it was a single one.
        method: a hash of all that decides which value is measured; see methods.py.
        grounds: those of ontology/grounds.py, with None for no bound.
        amendments: the ids of the disputes of this check.
        english_name: the rule's, in a report in another language.
        spread: of a hold, whose value is its median: half the range of the middle half of its frames.
    """

    rule: str
    name: str
    technique: str
    segment: int
    side: Side | None
    start: float
    end: float
    measure: str
    joints: list[str]
    value: float | None
    unit: str
    margin: float | None
    limit: Limit
    verdict: Verdict
    closeness: float | None
    weight: float
    advice: str
    source: str
    basis: str
    origin: str
    edge: Cited
    principles: list[str]
    lineages: list[str]
    moment: float | None = None
    method: str | None = None
    grounds: list[float | None] | None = Field(default=None, repr=False)
    ruling: Ruling | None = None
    amendments: list[str] = []
    english_name: str | None = None
    spread: float | None = None
    trace: Trace | None = Field(default=None, exclude=True, repr=False)


class Measured(Part):
    """A value given without a verdict."""

    measure: str
    side: Side | None
    value: float
    margin: float
    unit: str


class Spotted(Part):
    """One performance of a technique. `focus` is the moment that shows it best.

    `amendment` is the id of the one that named it, if a person did.
    """

    technique: str
    name: str
    romanised: str | None
    native: str | None
    kind: str
    side: Side | None
    start: float
    end: float
    focus: float
    confidence: float
    origin: str
    source: str | None
    measurements: list[Measured]
    amendment: str | None = None

    @property
    def is_in_doubt(self) -> bool:
        return self.confidence < SURE_TO_FAIL


class Summary(Part):
    """`score` is the knowledge-consistency score, from 0 to 1, and None if no check was decided."""

    score: float | None
    passed: int
    failed: int
    undecided: int

    @property
    def shown_score(self) -> str | None:
        """Rounding never makes a perfect score of a performance that failed a check."""
        if self.score is None:
            return None
        return f"{min(self.score, 0.99) if self.failed else self.score:.2f}"


class Share(Summary):
    """The score of the checks that come from one relation, or that serve one principle."""

    id: str
    name: str


class Performance(Part):
    """The motion that was judged. `seen_share` is how much of the twelve limb joints was seen.

    `floor_error` is how far planted feet lie from the floor, in metres; see motion/floor.py.
    """

    duration: float
    fps: float
    height: float
    size_source: SizeSource
    from_camera: bool
    seen_share: float
    nature: Nature = "performed"
    root_relative: bool = False
    floor_error: float | None = None


class Likeness(Part):
    """The discriminators' scores, from 0 to 1. They are no verdict on form.

    Attributes:
        local, whole: how like a real capture its moments are, and its stretches of seconds.
        style: how like the style's techniques as the graph poses them; None with no style.
    """

    local: float
    whole: float
    style: float | None


class Change(Part):
    """A check that failed as performed, and what became of it.

    Attributes:
        time: the moment of the corrected motion that shows it.
        outcome: "within-limit" if the value now keeps the rule, but by less than its margin.
        advice: what the performer should change.
        moved: centimetres, at that moment, for the measured joints and for the joint that moved most.
    """

    rule: str
    name: str
    technique: str
    technique_name: str
    side: Side | None
    time: float
    measure: str
    unit: str
    limit: Limit
    before: float
    after: float | None
    outcome: Outcome
    advice: str
    moved: dict[str, float]


class Correction(Part):
    """What `correct` did.

    Attributes:
        performed: the summary of the motion as it was.
        no_longer_decided: how many checks passed, and are now undecided or not made.
        changed_share: of the frames, those in which a joint moved by 5 mm or more.
        in_step: whether each frame has its time in the input; not so once a hold is lengthened.
    """

    performed: Summary
    changes: list[Change]
    no_longer_decided: int
    changed_share: float
    added_seconds: float
    in_step: bool


class Place(Part):
    """A technique on the timeline, in terms that outlast one judgement."""

    technique: str
    name: str
    side: Side | None
    start: float
    end: float


class Dispute(Part):
    """A check, with the verdict that it was `given` and the one that is `wanted`, unless a curator `ruled` another."""

    rule: str
    name: str
    side: Side | None
    given: Verdict
    wanted: Verdict
    ruled: Verdict | None = None


class Amendment(Part):
    """What a person changed or disputed.

    Attributes:
        status: "open" until a curator, `settled_by`, accepts or rejects it. A curator's own is accepted at once.
        was, now: the segment that it is about, and the one that it puts on the timeline.
        replaced_by: a later amendment that took `now` off the timeline.
        words: all of this in sentences, with what came of it in this judgement.
    """

    id: str
    action: Literal["rename", "retime", "add", "remove", "dispute"]
    by: str
    reason: str = ""
    status: Status
    settled_by: str | None = None
    answer: str = ""
    was: Place | None = None
    now: Place | None = None
    dispute: Dispute | None = None
    replaced_by: str | None = None
    words: str = ""


class Posture(Part):
    """One performance of a routine's posture, or its absence, in which case it has no times.

    Attributes:
        number: its place in the routine, from 1.
        side: the one that led, or that should have.
        focus: the middle of the time in which it is in place, give or take `doubt`.
        segment: an index into the report's `techniques`; None if it has no rules to be judged by.
    """

    number: int
    technique: str
    name: str
    romanised: str | None
    native: str | None
    side: Side | None
    status: Literal["done", "repeated", "out-of-order", "false-start", "skipped", "unclear", "unseen", "not-shown"]
    wrong_side: bool
    start: float | None = None
    end: float | None = None
    focus: float | None = None
    doubt: float | None = None
    confidence: float | None = None
    segment: int | None = None


class Routine(Part):
    """The routine that was asked for, on that `side`. The `postures` are in order of time; other motion has none."""

    routine: str
    name: str
    romanised: str | None
    native: str | None
    side: Side
    length: int
    outcome: Literal["whole", "part", "other"]
    mirrored: bool
    postures: list[Posture]


class Playback(Part):
    """How the video keeps step: the motion begins at its second `start`, and takes `slowness` times as long in it."""

    start: float
    slowness: float
    mirrored: bool
    turn: int = 0


class Report(Part):
    """`graph` and `model` are the hashes of the knowledge and the weights; `model` is None if no network ran.

    Its names and sentences are in its `language`, but for `lineage`, by which results are sorted and judged again.
    It is `provisional` while its timeline has changes that no curator has accepted.
    """

    format_version: int = 1
    taolu_version: str
    language: Language = "en"
    input: str
    style: str | None
    style_name: str | None
    lineage: str | None
    lineage_name: str | None = None
    graph: str
    model: str | None
    performance: Performance
    summary: Summary
    likeness: Likeness | None = None
    correction: Correction | None = None
    routine: Routine | None = None
    video: Playback | None = None
    rejudges: str | None = None
    amendments: list[Amendment] = []
    provisional: bool = False
    by_relation: list[Share]
    by_principle: list[Share]
    techniques: list[Spotted]
    checks: list[CheckResult]
    notes: list[str]
    never_judged: list[str] = Field(default_factory=lambda: [term(each) for each in _NEVER_JUDGED])

    @property
    def is_in_step(self) -> bool:
        """Whether its times are the input's, so that it can be shown with the video."""
        return self.correction is None or self.correction.in_step
