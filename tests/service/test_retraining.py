"""A school teaches taolu a technique, on real servers."""

from benchmarks.common import captures
from benchmarks.retraining import TEACHERS, TECHNIQUE, Trial, add_technique
from benchmarks.retraining_takes import cartwheels


def test_a_worker_is_better_at_a_technique_from_cypher_after_retraining(shared, deploy):
    school = deploy("cluster")
    add_technique(school.variables["TAOLU_NEO4J_URL"])
    school.worker()
    takes = cartwheels(captures())
    school.serve()
    trial = Trial(admin := school.client("admin"), school.home, [t for t in takes if t.performer == "cmu144"][:2])
    at_first = trial.hidden_leg_mm()

    trial.attach([take for take in takes if take.performer in TEACHERS][::2])
    attached = trial.hidden_leg_mm(technique=TECHNIQUE)
    assert trial.named() == 0

    ids = {model: trial.retrain(model, effort=0.06)["id"] for model in ("recognizer", "generator")}
    live = {each["kind"]: each for each in admin.get("/models")["items"] if each["live"] and not each["shipped"]}
    assert {kind: each["id"] for kind, each in live.items()} == ids
    assert trial.named() == 2
    # So short a run shows its own gain only on the held-out take; the benchmark's shows on other performers.
    assert attached != trial.hidden_leg_mm(technique=TECHNIQUE) < 0.8 * at_first
    [hidden] = [each for each in live["generator"]["scores"] if each["name"].endswith("hidden limb, the school's")]
    assert hidden["candidate"] < hidden["current"]

    [recognised], [reconstructed] = (
        admin.get("/jobs", kind=each, limit=1)["items"] for each in ("recognize", "reconstruct")
    )
    assert recognised["models"] == reconstructed["models"] == ids
    assert recognised["outcome"]["model"] == live["recognizer"]["hash"]
    assert recognised["outcome"]["weights"] == reconstructed["outcome"]["model"] == live["generator"]["hash"]
    assert reconstructed["outcome"]["graph"] == live["generator"]["graph"]

    assert admin.post("/models/recognizer/rollback")["shipped"]
    assert trial.named() == 0
