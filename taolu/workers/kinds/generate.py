from pydantic import Field

from taolu.kg.takes import archived_takes
from taolu.school.fields import Prose
from taolu.school.models import consenting
from taolu.school.reports import index_report
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import Export, Height, Language, Styled
from taolu.workers.results import write_result


class Generating(Styled):
    text: Prose = Field(min_length=1, description="Techniques or a routine, in English, pinyin or Chinese.")
    seed: int | None = Field(None, ge=0, lt=2**32, description="Each gives another performance.")
    height: Height = None
    language: Language = None
    export: Export = []


def run(task: Task[Generating]) -> Outcome:
    """Make the motion that words describe."""
    from taolu.generator.planning import plan_of
    from taolu.pipeline.generation import generated, interpreted

    task.on_progress("Generating", 0.1)
    options = task.options
    with task.school.reading() as connection:
        own = consenting(connection)  # a graph that was imported may name another school's recordings
    studio, moves = interpreted(**options.model_dump(exclude={"export", "seed"}), weights=task.model_file("generator"))
    result = generated(studio, moves, options.seed, options.text)
    origins = archived_takes(studio.compiler.graph)
    played = plan_of(studio.compiler, moves, options.seed).recorded if origins else []
    replays = own.intersection(origins.get(take) for take, _ in played)
    return write_result(task, result.with_exports(options.export)[0]) | {"replays": sorted(replays)}


KIND = Kind(options=Generating, run=run, record=index_report, title=lambda options: options.text)
