"""Every recogniser and its ablations, side by side.

python -m benchmarks.ablation PACKS FOLDER [SYSTEM...]

PACKS is the referee's data/recognition. Only its training splits are read: a third of JHMDB's films and of precog's
performers are held out. FOLDER keeps the videos and the finished rows, so that a run can be resumed.
"""

import json
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from benchmarks.common import parser_of
from benchmarks.recognition_packs import training_split
from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.systems.base import look_at

STEPS, FEW_SHOT_STEPS = 300, 120
SHOTS = (1, 5, 10)


def split(lessons: Lessons) -> tuple[torch.Tensor, torch.Tensor]:
    performers = [example.performer for example in lessons.examples]
    held = torch.from_numpy(np.isin(performers, sorted(set(performers))[1::3]))
    return (~held).nonzero()[:, 0], held.nonzero()[:, 0]


def scores(chances: torch.Tensor, classes: torch.Tensor) -> dict[str, float]:
    given = chances.argmax(1)
    f1 = [
        2 * ((given == each) & (classes == each)).sum() / ((given == each).sum() + (classes == each).sum())
        for each in classes.unique()
    ]
    top5 = (chances.topk(5).indices == classes[:, None]).any(1)
    return {
        name: round(100 * float(values.float().mean()), 1)
        for name, values in {"top1": given == classes, "top5": top5, "f1": torch.stack(f1)}.items()
    }


class Table:
    def __init__(self, packs: Path, folder: Path, systems: list[str]) -> None:
        (folder / "videos").mkdir(parents=True, exist_ok=True)
        self.precog = Lessons.of(training_split(packs / "precog.npz"))
        self.jhmdb = Lessons.of(training_split(packs / "jhmdb.npz", folder / "videos"))
        looks = tuple(dict.fromkeys(look for name in systems for look in SYSTEMS[name].looks))
        self.sights, self.teachers = look_at([example.span for example in self.jhmdb.examples], looks), {}

    def run(self, name: str, lessons: Lessons, shots: int | None) -> dict[str, float]:
        system, (taught, held) = SYSTEMS[name], split(lessons)
        if shots:
            order = taught[torch.randperm(len(taught), generator=torch.Generator().manual_seed(0))]
            taught = torch.cat([order[lessons.classes[order] == each][:shots] for each in range(len(lessons.labels))])
        steps = min(system.steps(len(taught), len(lessons.labels)), FEW_SHOT_STEPS if shots else STEPS)
        part, key, start = lessons.part(taught), (len(lessons.examples), shots), time.process_time()
        network = fit(system, part, steps, teacher=self.teachers.get(key) if system.teacher else None).eval()
        if name == "realtime-teacher":
            self.teachers[key] = network
        seconds, batch, start = time.process_time() - start, lessons.plain(held), time.process_time()
        with torch.no_grad():
            chances = network.chances(batch)
        speed = round(len(held) / (time.process_time() - start), -1)
        return scores(chances, lessons.classes[held]) | {"seconds": round(seconds), "speed": speed}

    def row(self, name: str) -> list[object]:
        looks = SYSTEMS[name].looks
        own = look_at([self.jhmdb.examples[0].span], looks)
        jhmdb = replace(self.jhmdb, sights={key: self.sights[key] for key in own})
        whole, few = self.run(name, jhmdb, None), [self.run(name, jhmdb, shots)["top1"] for shots in SHOTS]
        precog = "" if looks else self.run(name, self.precog, None)["top1"]
        return [whole["top1"], whole["top5"], whole["f1"], *few, precog, whole["seconds"], f"{whole['speed']:,.0f}"]


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("packs", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("systems", nargs="*", default=list(SYSTEMS))
    options = parser.parse_args()
    torch.set_num_threads(1)
    file = options.folder / "rows.json"
    rows = json.loads(file.read_text()) if file.exists() else {}
    wanted = sorted(set(options.systems) - set(rows), key=lambda name: (name != "realtime-teacher", name))
    table = Table(options.packs, options.folder, wanted)
    for name in wanted:
        rows[name] = table.row(name)
        file.write_text(json.dumps(rows))
    print(
        "| System | Top-1 | Top-5 | F1 | 1 example | 5 | 10 | precog | Training, s | Clips a second |\n"
        + "|-" * 10
        + "|"
    )
    for name in options.systems:
        print(f"| `{name}` | " + " | ".join(map(str, rows[name])) + " |")


if __name__ == "__main__":
    main()
