"""Add a technique in Cypher, attach real takes of it, and retrain over REST. Is a Celery worker then better at it?

tools/neo4j/run python -m benchmarks.retraining [--effort 1] [--seed 0]

Needs Redis and PostgreSQL on the PATH. Two performers' cartwheels are attached, and four others' are scored.
"""

import io
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.spatial.transform import Rotation

from benchmarks.common import captures, parser_of, write_points
from benchmarks.retraining_takes import Cartwheel, cartwheels, unseen_performers
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.limbs import LIMBS, MIDDLES, TIPS
from taolu.generator.teaching.lessons import make_lessons
from taolu.generator.teaching.stages import scores_on
from taolu.kg.neo4j import Neo4jStore
from taolu.motion.skeleton import LIMB_JOINTS, POINTS
from taolu.motion.vectors import length
from taolu.school.models import model_file
from taolu.synthetic import camera
from taolu.synthetic.chance import Chance
from taolu.synthetic.windows import Corpus
from tests.service.clients import Client
from tests.service.deployment import Deployment
from tests.service.servers import PostgreSQL, Redis

TECHNIQUE, STYLE, TEACHERS = "dojo.cartwheel", "changquan", ("cmu49", "cmu90")
_CYPHER = """MATCH (style:Style {id: $style})
CREATE (:Posture:Entity {id: $id, name: 'Cartwheel'})-[:BELONGS_TO]->(style)"""
_CPU, _PIXELS, _NOISE = torch.device("cpu"), 400, 3  # to the unit of a picture; in pixels


class Trial:
    """Takes in a school's archive, with no consent to training: whole, with a leg hidden, and as a camera sees them."""

    def __init__(self, admin: Client, folder: Path, takes: list[Cartwheel]) -> None:
        self.admin, self._folder, self._takes = admin, folder, takes
        self._whole = [self.archive(take.points, take.fps) for take in takes]
        self._hidden, self._filmed = [], []
        for number, take in enumerate(takes):
            points = take.points.copy()
            points[self._gap(take), np.flatnonzero(LIMBS[2 + number % 2])] = np.nan
            self._hidden.append(self.archive(points, take.fps))
            chance = Chance(number, 1, _CPU)
            picture = _PIXELS * camera.film(chance, torch.tensor(take.points.T[None]).float()).picture
            pixels = (picture + _NOISE * chance.normal(*picture.shape[1:]))[0, :2].permute(2, 1, 0).numpy()
            self._filmed.append(self.archive(pixels * [1, -1] + 1000, take.fps))

    def archive(self, points: np.ndarray, fps: float, **details: str) -> str:
        padded = np.pad(points, [(0, 0), (0, len(POINTS) - points.shape[1]), (0, 0)], constant_values=np.nan)
        file = write_points(padded, fps, self._folder / "take.csv")
        return self.admin.upload("/recordings", file, **details)["id"]

    def jobs(self, kind: str, recordings: list[str], **options: Any) -> list[dict]:
        sent = [self.admin.post(f"/jobs/{kind}", recording=each, style=STYLE, **options) for each in recordings]
        return [self.admin.wait(job) for job in sent]

    def attach(self, takes: list[Cartwheel]) -> None:
        for take in takes:
            recording, (start, end) = self.archive(take.points, take.fps, may_train="true"), take.span
            focus = (take.inverted.start + take.inverted.stop) / 2 / take.fps
            self.jobs("attach", [recording], technique=TECHNIQUE, side="left", start=start, end=end, focus=focus)

    def retrain(self, model: str, **options: Any) -> dict:
        job = self.admin.post("/jobs/retrain", model=model, **options)
        while self.admin.get(f"/jobs/{job['id']}")["state"] in ("queued", "running"):
            time.sleep(0.5)  # asking more often would take the processor from it
        return self.admin.wait(job)

    def named(self, recordings: list[str] | None = None) -> int:
        """In how many the technique is found."""
        timelines = (
            self.admin.file(job, "techniques.json").json for job in self.jobs("recognize", recordings or self._whole)
        )
        return sum(any(each["technique"] == TECHNIQUE for each in own["segments"]) for own in timelines)

    def hidden_leg_mm(self, **hint: str) -> float:
        errors = []
        for number, (take, made) in enumerate(self._reconstructed(self._hidden, **hint)):
            joints = [MIDDLES[2 + number % 2], TIPS[2 + number % 2]]
            errors.append(length(made[:, joints] - take.points[:, joints])[self._gap(take)].mean())
        return 1000 * float(np.mean(errors))

    def lifted_mm(self) -> float:
        """Of the limbs' joints about their middle, after one turn and one scale for the whole take."""
        errors = []
        for take, made in self._reconstructed(self._filmed):
            true, own = (
                (each[:, LIMB_JOINTS] - each[:, LIMB_JOINTS].mean(1, keepdims=True)).reshape(-1, 3)
                for each in (take.points, made)
            )
            own = Rotation.align_vectors(true, own)[0].apply(own)
            errors.append(length(own * (own * true).sum() / (own**2).sum() - true).mean())
        return 1000 * float(np.mean(errors))

    def _reconstructed(self, recordings: list[str], **hint: str) -> list[tuple[Cartwheel, np.ndarray]]:
        files = (self.admin.file(job, "motion.npz").data for job in self.jobs("reconstruct", recordings, **hint))
        return [(take, np.load(io.BytesIO(file))["positions"]) for take, file in zip(self._takes, files, strict=True)]

    @staticmethod
    def _gap(take: Cartwheel) -> slice:
        reach = round(0.25 * take.fps)
        return slice(max(1, take.inverted.start - reach), min(len(take.points) - 1, take.inverted.stop + reach))


def add_technique(neo4j_url: str) -> None:
    store = Neo4jStore(neo4j_url)
    store.load()  # which fills an empty database with the shipped graph
    with store.session() as session:
        session.run(_CYPHER, id=TECHNIQUE, style=STYLE).consume()


def measure(school: Deployment, clips: list, effort: float, seed: int) -> None:
    takes = cartwheels(clips)
    others = [take for take in takes if take.performer not in TEACHERS]
    trial = Trial(school.client("admin"), school.home, others)
    unlike = [clip for clip in clips if "cartwheel" not in (clip.caption + clip.name).lower()]
    unlike = [clip for clip in unlike if clip.martial][::4] + [clip for clip in unlike if not clip.martial][::100]
    decoys = [trial.archive(clip.positions, clip.fps) for clip in unlike]
    minutes = sum(len(clip.positions) / clip.fps for clip in unlike) / 60

    def row(stage: str, **hint: str) -> None:
        figures = trial.named(), trial.hidden_leg_mm(**hint), trial.lifted_mm()
        print("| {} | {} | {:.0f} | {:.1f} |".format(stage, *figures), flush=True)

    print(f"| | Named, of {len(others)} | A hidden leg, mm | 3D from 2D points, mm |\n|-|-|-|-|")
    row("the technique added")
    trial.attach([take for take in takes if take.performer in TEACHERS])
    row(f"{len(takes) - len(others)} takes attached", technique=TECHNIQUE)
    jobs, seconds = {}, {}
    for model in ("recognizer", "generator"):
        started = time.monotonic()
        jobs[model], seconds[model] = trial.retrain(model, effort=effort, seed=seed), time.monotonic() - started
    row("retrained", technique=TECHNIQUE)

    print(f"\nWrongly named in {trial.named(decoys)} of {len(decoys)} other recordings, of {minutes:.0f} minutes.")
    for model, job in jobs.items():
        print(
            f"The {model} took {seconds[model]:.0f} s, and {'went' if job['outcome']['went_live'] else 'is not'} live."
        )
        for score in job["outcome"]["scores"]:
            print("  {name}: {current} to {candidate} {unit}".format(**score))
    if jobs["generator"]["outcome"]["went_live"]:
        unseen, retrained = unseen_performers(clips), model_file(school.school, jobs["generator"]["id"])
        for kind, is_martial, draw, batches in (("martial arts", True, 100, 20), ("other movement", False, 200, 10)):
            corpus = Corpus([clip for clip in unseen if clip.martial == is_martial], _CPU)
            lessons = make_lessons(corpus, draw, batches, 40, 120)
            for name, file in (("shipped", SHIPPED_WEIGHTS), ("retrained", retrained)):
                print(f"On unseen performers' {kind}, {name}: {scores_on(load_network(file)[0], lessons)}")


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    add_technique(neo4j_url := os.environ["TAOLU_TEST_NEO4J_URL"])
    with tempfile.TemporaryDirectory() as home, closing(Redis()) as redis, closing(PostgreSQL()) as postgresql:
        servers = {"redis_url": redis.url, "database_url": postgresql.new_database()}
        with closing(Deployment(Path(home), neo4j_url, **servers)) as school:
            school.serve()
            school.worker()
            measure(school, captures(), options.effort, options.seed)


if __name__ == "__main__":
    main()
