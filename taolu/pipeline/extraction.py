"""The jobs that read manuals into proposals, decide on them, and train the extractor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from taolu.errors import InputError
from taolu.kg import proposals
from taolu.kg.extraction.defaults import LEAST_CONFIDENCE, TRAINING_ROUNDS
from taolu.kg.proposals import Proposal, Status
from taolu.kg.store import Store, open_store

if TYPE_CHECKING:
    from taolu.kg.extraction.accepting import Accepted

Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Extraction:
    """What came of one manual.

    Attributes:
        pending: its proposals that now wait for a curator, the surest first.
        known: how many of its claims the graph already has.
        decided: how many a curator has already decided.
        unclear: names that were passed over, with the entries that each could mean.
    """

    sentences: int
    pages_without_text: int
    pending: list[Proposal]
    known: int
    decided: int
    unclear: dict[str, list[str]]


def extract(
    path: Path,
    *,
    name: str | None = None,
    style: str | None = None,
    least_confidence: float = LEAST_CONFIDENCE,
    weights: Path | None = None,
    backbone: Path | None = None,
    store: Store | None = None,
    on_progress: Progress = lambda stage, share: None,
) -> Extraction:
    """Queue what a manual says that the graph lacks. The graph is not changed.

    `name` is what to cite it as, if not by its file's.
    """
    from taolu.kg.extraction.findings import findings
    from taolu.kg.extraction.lexicon import Lexicon
    from taolu.kg.extraction.linking import Linker
    from taolu.kg.extraction.manual import read_manual
    from taolu.kg.snapshot import Snapshot

    if not 0 <= least_confidence <= 1:
        raise InputError("the least confidence must be from 0 to 1")
    manual, store = read_manual(path), store or open_store()
    manual = manual._replace(name=name or manual.name)
    index = Snapshot(store.load()).index
    style = None if style is None else index.find(style, kind="style")

    from taolu.kg.extraction.extractor import Extractor  # only now, so that bad input is refused quickly

    on_progress("Loading the language model", 0)
    linker, texts = Linker(Lexicon(index.graph), index), [sentence.text for sentence in manual.sentences]
    readings = Extractor(weights, backbone).read(texts, linker.lexicon, lambda share: on_progress("Reading", share))
    found = [each for each in findings(manual, readings, linker, style) if each.confidence >= least_confidence]
    queued = proposals.enqueue(store, index.graph, found)
    return Extraction(len(texts), manual.pages_without_text, *queued, linker.unclear)


def list_proposals(status: str = "pending", *, store: Store | None = None) -> list[Proposal]:
    """The surest first."""
    if status not in get_args(Status):
        raise InputError(f"the status must be one of {', '.join(get_args(Status))}")
    queue = proposals.read_queue(store or open_store())
    return proposals.surest_first(proposal for proposal in queue.values() if proposal.status == status)


def accept(
    *ids: str,
    kind: str | None = None,
    same_as: str | None = None,
    in_order: bool = False,
    replace: bool = False,
    dry_run: bool = False,
    store: Store | None = None,
) -> "Accepted":
    """Put the proposals into the graph: all of them, or none if one would break it.

    A taught routine brings its parts. What was taught takes the place of an entry's definition only with `replace`.
    """
    from taolu.kg.extraction import accepting

    return accepting.accept(
        store or open_store(), ids, kind=kind, same_as=same_as, in_order=in_order, replace=replace, dry_run=dry_run
    )


def reject(*ids: str, store: Store | None = None) -> list[Proposal]:
    """No manual proposes these again."""
    return proposals.reject(store or open_store(), ids)


def train(
    out: Path,
    *,
    sentences: Sequence[Path] = (),
    rounds: int = TRAINING_ROUNDS,
    seed: int = 0,
    backbone: Path | None = None,
    store: Store | None = None,
    on_progress: Progress = lambda stage, share: None,
) -> dict[str, float]:
    """Train on the shipped sentences and any others, with the graph's names. Returns the validation F1."""
    from taolu.kg.extraction.labelled import TRAINING_FILES, read_templates
    from taolu.kg.extraction.lexicon import Lexicon
    from taolu.kg.snapshot import Snapshot
    from taolu.pipeline.saving import require_writable

    if rounds < 1 or seed < 0:
        raise InputError("the rounds must be 1 or more, and the seed 0 or more")
    if out.exists():
        raise InputError(f"{out}: it already exists; delete it, or train to another file")
    require_writable(out.parent)
    templates = [template for path in [*TRAINING_FILES, *sentences] for template in read_templates(path)]
    lexicon = Lexicon(Snapshot((store or open_store()).load()).index.graph)
    out.parent.mkdir(parents=True, exist_ok=True)

    from taolu.kg.extraction.training import train_extractor

    return train_extractor(templates, lexicon, out, rounds, seed, backbone, on_progress)
