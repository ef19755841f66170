"""Key poses as the graph holds them. Lengths are in leg lengths, angles in degrees, and times in seconds."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from taolu.ontology.entries import Named, Strict

Phase = Literal["ready", "passing", "preparation", "execution", "recovery"]
Hand = Literal["fist", "palm", "flat", "hook"]
Length = Annotated[float, Field(ge=-3, le=3)]
Angle = Annotated[float, Field(ge=-360, le=360)]


class Stand(Strict):
    """Where the feet and the trunk are. Sideways and turning count toward the lead side.

    Attributes:
        ahead, aside: the lead ankle from the other.
        toes, knee_out, heel, lift, roll: of the lead leg, as in `synthetic.poser.Leg`; `other_` for the other.
        share: where the hips are between the feet: 0 over the other, 1 over the lead.
        hips_ahead, hips_aside: how far they are from that spot.
        height: of the hips. They sink further if a planted foot is out of reach.
        twist, look: the turn of the chest and of the head from the hips.
    """

    ahead: Length = 0
    aside: Length = 0.24
    toes: Angle = 0
    other_toes: Angle = 0
    knee_out: Angle = 0
    other_knee_out: Angle = 0
    heel: Angle = 0
    other_heel: Angle = 0
    lift: Length = 0
    other_lift: Length = 0
    roll: Angle = 0
    other_roll: Angle = 0
    share: Length = 0.5
    hips_ahead: Length = 0
    hips_aside: Length = 0
    height: Length = 1.06
    hips_turn: Angle = 0
    twist: Angle = 0
    lean: Angle = 0
    lean_aside: Angle = 0
    look: Angle = 0


class LegPose(Named, Stand):
    pass


class Reach(Strict):
    """Where a wrist is from its shoulder, in arm lengths along the chest's axes. The hand is only ever drawn."""

    out: Length = 0.1
    up: Length = -0.97
    forward: Length = 0.1
    elbow_out: float = Field(default=0.3, ge=-10, le=10)
    hand: Hand = "flat"


class ArmPose(Named, Reach):
    pass


class Timing(Strict):
    """How a key pose is reached from the one before.

    Attributes:
        phase: `ready` is only where a lone performance starts, and `passing` only shapes the way between two others.
        opposite: the legs and trunk are mirrored, so that the other foot is the leading one.
        turn: how far the whole pose is turned from the one before, toward the lead side.
        stays: the foot that keeps its place; by default the one that carried the body.
        chain: the share of the move by which the arms follow the hips.
        overlap: the share of the move before that is still to run when this one starts.
        swing: the hands, and a raised foot, travel in arcs and not in straight lines.
    """

    phase: Phase | None = None
    move: float = Field(default=0.6, ge=0.05, le=30)
    hold: float | None = Field(default=None, ge=0, le=60)
    opposite: bool = False
    turn: Angle = 0
    stays: Literal["lead", "other"] | None = None
    chain: float | None = Field(default=None, ge=0, le=0.6)
    overlap: float = Field(default=0, ge=0, le=0.6)
    swing: bool = False


class Step(Timing):
    """One key pose of a technique, whole. `arms` are the lead one and the other."""

    stand: Stand
    arms: tuple[Reach, Reach]

    def mirrored(self) -> "Step":
        """The same with the other side leading."""
        stays = self.stays and ("other" if self.stays == "lead" else "lead")
        return self.model_copy(
            update={"opposite": not self.opposite, "turn": -self.turn, "stays": stays, "arms": self.arms[::-1]}
        )


class Part(NamedTuple):
    """One technique within a performance. If it is `opposite`, its steps are mirrored already.

    It starts with a `turn` to the left. Its first step has that too, but a recording has no steps.
    """

    technique: str
    opposite: bool
    steps: list[Step]
    turn: float = 0

    def mirrored(self) -> "Part":
        return Part(self.technique, not self.opposite, [step.mirrored() for step in self.steps], -self.turn)
