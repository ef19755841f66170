"""The queue of what manuals and teachers' recordings suggest."""

from apiflask import APIBlueprint, FileSchema
from flask import Response
from pydantic import BaseModel, Field

from taolu.api.access import allow
from taolu.api.graph_context import current_graph, detach_withdrawn, editing, importing
from taolu.api.graph_schemas import Window
from taolu.errors import InputError, NotFoundError
from taolu.kg.proposals import Proposal, Status, read_queue
from taolu.pipeline import extraction, teaching
from taolu.school.fields import Given, Name
from taolu.workers.wording import in_rest_terms

routes = APIBlueprint("proposals", __name__)


class ProposedLink(BaseModel):
    subject: str
    relation: str
    object: str


class ProposedEntry(BaseModel):
    id: str
    kind: str
    name: str
    style: str | None


class Evidence(BaseModel):
    manual: str
    digest: str = Field(description="The SHA-256 of the manual's file.")
    place: str
    sentence: str


class ProposalView(BaseModel):
    id: str
    claim: str
    link: ProposedLink | None
    new: list[ProposedEntry]
    confidence: float
    evidence: Evidence
    status: Status
    same_as: str | None
    taught: bool = Field(description="It was drawn from a teacher's recordings, which `evidence.manual` names.")
    details: list[str] = Field(description="A line for each rule, recording and part that was taught.")


class ProposalQuery(Window):
    status: Status = "pending"


class Proposals(BaseModel):
    items: list[ProposalView]
    total: int


class Chosen(Given):
    ids: list[Name] = Field(min_length=1, max_length=1000)


class Accepting(Chosen):
    kind: Name | None = Field(None, description="Another kind for one new entry.")
    same_as: Name | None = Field(None, description="The entry that one new entry is another name of.")
    in_order: bool = Field(False, description="Give ordered edges the next places, in the order of `ids`.")
    replace: bool = Field(False, description="What was taught takes the place of what the graph has.")
    dry_run: bool = False


class Rejected(BaseModel):
    proposals: list[ProposalView]


class Accepted(Rejected):
    entries: list[str] = Field(description="Those that were added.")
    effects: list[str] = Field(description="A sentence for each change in how students are judged.")


@routes.get("/proposals")
@allow("curator")
@routes.input(ProposalQuery, location="query", arg_name="asked")
@routes.output(Proposals)
def list_proposals(asked: ProposalQuery) -> Proposals:
    """The surest first."""
    found = extraction.list_proposals(asked.status, store=current_graph().store)
    if detach_withdrawn(found):
        found = extraction.list_proposals(asked.status, store=current_graph().store)
    return Proposals(items=_shown(asked.of(found)), total=len(found))


@routes.get("/proposals/<proposal_id>/poses")
@allow("curator")
@routes.output(FileSchema(), content_type="image/png")
def draw_proposal(proposal_id: str) -> Response:
    """The key poses of a technique that was taught by showing."""
    try:
        [proposal, *_], _ = teaching.preview(proposal_id, store=current_graph().store)
    except InputError as error:
        raise NotFoundError(str(error)) from None
    if detach_withdrawn([proposal]):
        raise NotFoundError("its recording was withdrawn, and the proposal with it")
    if proposal.new[0].kind == "routine":
        raise NotFoundError("a routine has no key poses of its own; its parts have")
    with importing:
        return Response(teaching.poses_picture([proposal]), mimetype="image/png")


@routes.post("/proposals/accept")
@allow("curator")
@routes.input(Accepting, arg_name="asked")
@routes.output(Accepted)
def accept_proposals(asked: Accepting) -> Accepted:
    """Put proposals into the graph: all of them, or none if one would break it. A taught routine brings its parts."""
    with importing, editing() as store:
        detach_withdrawn(read_queue(store).values())
        accepted = extraction.accept(*asked.ids, **asked.model_dump(exclude={"ids"}), store=store)
        detach_withdrawn(accepted.proposals)  # it may have been withdrawn in that very moment
    effects = [*map(in_rest_terms, accepted.effects)]
    return Accepted(proposals=_shown(accepted.proposals), entries=accepted.entries, effects=effects)


@routes.post("/proposals/reject")
@allow("curator")
@routes.input(Chosen, arg_name="asked")
@routes.output(Rejected)
def reject_proposals(asked: Chosen) -> Rejected:
    """No manual proposes these again. Edges that need a rejected entry are rejected with it."""
    return Rejected(proposals=_shown(extraction.reject(*asked.ids, store=current_graph().store)))


def _shown(proposals: list[Proposal]) -> list[ProposalView]:
    return [
        ProposalView.model_validate(
            each.to_record()
            | {"id": each.id, "claim": each.claim, "link": each.link and each.link._asdict()}
            | {"taught": bool(each.taught), "details": each.details}
        )
        for each in proposals
    ]
