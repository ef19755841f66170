"""KG-CMGAN with each part left out in turn, at equal training.

python -m benchmarks.generator_ablation FOLDER ROWS.json [--start FILE] [--steps N]

FOLDER is the one given to `taolu train`. Every row starts from the same layers for points (those of --start) and the
same first stage, with all of the knowledge layers new, and then takes the same batches. It is scored on held-out
performers and on newly posed and rendered motion. ROWS.json keeps the finished rows, so that a run can be resumed.
"""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from scipy.linalg import sqrtm
from torch import Tensor

from benchmarks.common import parser_of, shipped_compiler
from taolu.generator.context import Context
from taolu.generator.features import norm
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.network import Generator
from taolu.generator.teaching import stages
from taolu.generator.teaching.corpus import read_recordings
from taolu.generator.teaching.guided import NAMED, REAL_PLAN, guided_lessons
from taolu.generator.teaching.lessons import make_lessons
from taolu.generator.teaching.material import Material
from taolu.generator.teaching.objective import Objective, Recipe
from taolu.generator.teaching.renders import filmed_lessons
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.nn import training
from taolu.pipeline.training import grown_from
from taolu.recognizer.clips import Reel
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.takes import take_of
from taolu.synthetic.chance import Chance

BATCH, CPU = 16, torch.device("cpu")
NEW = {"motion", "video", "text", "graph", "fusion", "keys", "pointer", "knowing", "plan_mark", "sampler"}
PARTS = ["graph", "motion encoder", "video encoder", "text encoder", "cross-modal attention", "guided sampling"]
PARTS += [f"{name} discriminator" for name in ("local", "global", "style")]
LOSSES = ["adversarial", "reconstruction", "knowledge", "phases", "physical"]
ROWS = {
    "everything": Recipe(),
    "everything, on other batches": Recipe(),
    **{f"no {part}": Recipe(without=frozenset([part])) for part in PARTS},
    **{f"no {loss} loss": replace(Recipe(), **{loss: 0}) for loss in LOSSES},
    **{f"knowledge weight {weight}": Recipe(knowledge=weight) for weight in (0.005, 0.1, 0.5)},
}
COLUMNS = "Joints mm | Procrustes mm | Acceleration m/s² | Rendered mm | Hidden limb mm | Plan mm | FID | Consistency %"


def procrustes_mm(points: Tensor, truth: Tensor) -> float:
    ours, true = (each.permute(0, 3, 2, 1) - each.mean(2).mT[:, :, None] for each in (points, truth))
    u, spread, v = torch.linalg.svd(ours.mT @ true)
    sign = torch.stack([torch.ones_like(spread[..., 0])] * 2 + [torch.linalg.det(u @ v).sign()], -1)
    scale = (spread * sign).sum(-1) / ours.square().sum((2, 3))
    return 1000 * float((scale[..., None, None] * ours @ (u * sign[..., None, :]) @ v - true).norm(dim=-1).mean())


def fid(made: Tensor, real: Tensor, fps: Tensor) -> float:
    """On the recogniser's embedding of each second, reduced to the real motion's 24 main directions."""

    def embedded(points: Tensor) -> np.ndarray:
        takes = [take_of(each.permute(2, 1, 0).numpy(), rate) for each, rate in zip(points, fps.tolist(), strict=True)]
        spans = [take.whole._replace(start=at, end=at + 1) for take in takes for at in range(int(take.duration))]
        return pretrained().encoder(Reel(spans).cut(torch.arange(len(spans)))).pooled.numpy()

    a, b = embedded(made), embedded(real)
    main = np.linalg.svd(b - b.mean(0), full_matrices=False)[2][:24].T
    (a, b), (first, second) = (a @ main, b @ main), (np.cov((each @ main).T) for each in (a, b))
    return float(((a.mean(0) - b.mean(0)) ** 2).sum() + np.trace(first + second - 2 * sqrtm(first @ second).real))


class Exam:
    def __init__(self, material: Material) -> None:
        assert material.renders, "it needs the render extra"
        self.material, [self.plain] = material, make_lessons(material.real, 0, 1, 100, material.frames)
        self.guided = guided_lessons(material, 0, (120, 1, 60, 80))
        self.filmed, self.crops = filmed_lessons(material.renders, Chance(0, 40, CPU), 0)

    @torch.no_grad()
    def scores(self, network: Generator, recipe: Recipe) -> list[str]:
        def mm(points: Tensor, truth: Tensor) -> Tensor:
            return 1000 * norm(points - truth)[:, LIMB_JOINTS]

        lifted, (lesson, part, kind, *_) = ~self.plain.is_3d, self.guided
        points, truth = network(*self.plain[:5]).points[lifted], self.plain.true_points[lifted]
        jolts = norm((points - truth)[:, :, LIMB_JOINTS].diff(2)).mean((1, 2)) * self.plain.fps[lifted] ** 2
        context = Context() if "video encoder" in recipe.without else Context(crops=self.crops)
        rendered = mm(network(*self.filmed[:5], context).points, self.filmed.true_points).mean()
        objective = Objective(network, self.material, recipe, 0, BATCH)
        made = network(*lesson[:5], objective.context(self.guided, answered=False))
        errors, planned = mm(made.points, lesson.true_points), kind == REAL_PLAN
        values = [
            mm(points, truth).mean(),
            procrustes_mm(points[:, :, LIMB_JOINTS], truth[:, :, LIMB_JOINTS]),
            jolts.mean(),
            rendered,
            errors[part.hidden[:, LIMB_JOINTS] & (kind == NAMED)[:, None, None]].mean(),
            errors[planned].mean(),
            fid(made.points[planned], lesson.true_points[planned], lesson.fps[planned]),
            100 * (1 - objective.disobedience(made, self.guided)),
        ]
        return [f"{float(value):.{2 if value < 10 else 1}f}" for value in values]


def run(material: Material, exam: Exam, start: Path, steps: int, file: Path) -> None:
    earlier = load_network(start)[0]
    earlier.untrained = NEW | {"discriminators"}
    aligned, taught = grown_from(earlier, earlier.shape | {"styles": material.styles}, 0)
    stages.align(aligned, material, training.Plan(12 * steps, gentle=taught), 0, BATCH, lambda *_: None)
    aligned.untrained, rows = set(), json.loads(file.read_text()) if file.exists() else {}
    print(f"| | {COLUMNS} |\n" + "|-" * 9 + "|")
    for name, recipe in ROWS.items():
        if name not in rows:
            network, _ = grown_from(aligned, aligned.shape | {"without": sorted(recipe.without)}, 0)
            network.discriminators.style_vectors.copy_(aligned.discriminators.style_vectors)
            objective = Objective(network, material, recipe, 1 + ("other" in name), BATCH)
            training.train(network, objective, training.Plan(steps, gentle=taught), lambda *_: None)
            rows[name] = exam.scores(network.eval(), recipe)
            file.write_text(json.dumps(rows))
        print(f"| {name} | " + " | ".join(rows[name]) + " |", flush=True)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--start", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument("--steps", type=int, default=150)
    options = parser.parse_args()
    recordings, compiler = read_recordings(options.folder), shipped_compiler()
    exam = Exam(Material(recordings.held_out, compiler, 9, CPU, 120, 0.08))
    run(Material(recordings.training, compiler, 2, CPU, 120), exam, options.start, options.steps, options.rows)


if __name__ == "__main__":
    main()
