import base64
import zlib
from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from taolu import InputError, JointState, Knowledge
from taolu.cli.app import app
from taolu.formats.motion_file import save_motion
from taolu.generator.rigging import heading_of, set_down
from taolu.generator.stretches import mirrored
from taolu.kg import curating
from taolu.kg.embedding.facts import Facts
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import INDEX, both
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph
from taolu.ontology.packed_motion import packed, unpacked
from taolu.ontology.recordings import recording_of, recordings
from taolu.ontology.validation import validate
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import KeyPose, Leg, perform
from tests.kg.curated import SMALL, small_knowledge

KICK = perform([KeyPose(), KeyPose(legs=(Leg(0.1, 0.7, lift=0.7), Leg(-0.1, 0)))])[:, :25]
HELD = {"address": "kick.bvh", "motion_format": 1, "focus": 1.2, "motion": packed(KICK)}


@pytest.fixture
def knowledge(tmp_path):
    knowledge = small_knowledge(tmp_path)
    curating.attach(knowledge.store, "long.tantui", HELD, dry_run=False)
    return knowledge


def test_motion_is_kept_to_the_millimetre_in_little_room():
    assert np.abs(unpacked(packed(KICK)) - KICK).max() <= 0.0005
    assert len(packed(KICK)) < KICK.size


def test_a_recording_survives_stores_exports_and_undo(either_store, tmp_path):
    either_store.seed_files = [SMALL]
    knowledge = Knowledge(either_store)
    change = curating.attach(either_store, "long.tantui", HELD, dry_run=False).difference
    assert change.old_hash != change.new_hash == either_store.load().hash
    for name in ("all.yaml", "all.ttl"):
        knowledge.export(tmp_path / name)
        other = small_knowledge(tmp_path, f"{name}.sqlite")
        other.import_files(tmp_path / name, replace=True)
        assert other.version().hash == change.new_hash
    knowledge.restore(change.old_hash)
    assert knowledge.recordings() == []
    knowledge.restore(change.new_hash)
    assert recording_of(compiled(either_store.load()), "long.tantui").points == pytest.approx(KICK, abs=0.001)


def test_the_newest_is_used_and_detaching_brings_back_the_one_before(knowledge):
    newer = HELD | {"motion": packed(KICK[5:])}
    for _ in range(2):
        curating.attach(knowledge.store, "long.tantui", newer, dry_run=False)
    first, second = knowledge.recordings("snap kick")
    assert [(each.take, each.in_use) for each in (first, second)] == [(1, False), (2, True)]
    compiler = compiled(knowledge.version())
    assert recording_of(compiler, "long.tantui").id == recordings(compiler)["long.tantui"][-1].id == second.id
    with pytest.raises(InputError, match="has 2 recordings"):
        knowledge.detach("snap kick")
    knowledge.detach(second.id)
    assert recording_of(compiled(knowledge.version()), "long.tantui").id == first.id
    knowledge.detach("snap kick")
    assert knowledge.diff().entries == knowledge.diff().edges == []


def test_a_variant_inherits_a_recording_and_a_deleted_technique_takes_its_own_along(knowledge):
    curating.attach(knowledge.store, "horse", HELD, dry_run=False)
    assert recording_of(compiled(knowledge.version()), "long.mabu").id.startswith("horse.")
    knowledge.delete("long.tantui")
    assert [each.entry.id[:6] for each in knowledge.search("", kind="recording")] == ["horse."]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"motion": HELD["motion"][:-8]}, "cut short or altered"),
        ({"motion": HELD["motion"][:50] + "AAAA" + HELD["motion"][54:]}, "cut short or altered"),
        ({"motion": "马步"}, "cut short or altered"),
        ({"motion": base64.b64encode(zlib.compress(bytes(10**7))).decode()}, "longer than the limit of 30 s"),
        ({"motion": packed(KICK[:3])}, "shorter than"),
        ({"motion": packed(2 * KICK)}, "standard length"),
        ({"motion_format": 2}, "motion_format is 2"),
        ({"focus": 99}, "focus must lie within"),
        ({"focus": None}, "go together"),
    ],
)
def test_a_bad_edit_is_named_and_leaves_the_recording_out(knowledge, edit, cause):
    graph, [take] = knowledge.version(), knowledge.recordings()
    edited = Graph(graph.entities | {take.id: graph.entities[take.id] | edit}, graph.edges)
    [problem] = validate(edited).problems
    assert problem.startswith(take.id) and cause in problem and len(problem) < 200
    assert recording_of(compiled(edited), "long.tantui") is None


def test_it_stays_out_of_the_way(knowledge, monkeypatch):
    [take] = knowledge.recordings()
    assert knowledge.show("snap kick").sources == []
    assert knowledge.search("snap kick")[0].entry.id == "long.tantui"
    with_it, without = (Facts.from_graph(knowledge.version(name)) for name in ("present", "shipped"))
    assert len(with_it.triples) == len(without.triples) and [*filter(None, with_it.names)] == without.names
    monkeypatch.setattr("taolu.pipeline.knowledge.open_store", lambda place: knowledge.store)
    for command in (["show", take.id], ["diff"], ["recordings"], ["detach", take.id]):
        shown = CliRunner().invoke(app, ["kg", *command]).output
        assert take.id in shown and HELD["motion"][:20] not in shown


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return Knowledge(tmp_path_factory.mktemp("shipped") / "graph.sqlite")


@pytest.fixture(scope="module")
def right_kick(shipped):
    """By a small person, somewhere else in the room, at 50 frames a second."""
    points = perform(key_poses(from_rest(compiled(shipped.version()).performance("karate.mae_geri"))), 50)[:, :25]
    points = set_down(0.8 * mirrored(points), np.zeros(3), np.array([4.0, 0, 1]), 2) + [0, 1, 0]
    return replace(exact_motion(points, 50), floor=1.0, height=1.36)


def saved(motion, folder):
    save_motion(motion, folder / "kick.npz")
    return folder / "kick.npz"


def test_attaching_cuts_the_technique_out_and_brings_it_to_the_standard(shipped, right_kick, tmp_path):
    outcome = shipped.attach("mae geri", saved(right_kick, tmp_path))
    assert "right side leading" in outcome.notes[0]
    take = recording_of(compiled(shipped.version()), "karate.mae_geri")
    assert len(take.points) / take.fps < right_kick.duration - 0.5
    assert take.points[round(take.focus * take.fps), INDEX["left_ankle"], 1] > 0.6
    assert leg_length(take.points) == pytest.approx(0.83, abs=0.002)
    assert take.points[..., 1].min() == pytest.approx(0, abs=0.002)
    assert (heading_of(take.points[0]), *take.points[0, 0, ::2]) == pytest.approx((0, 0, 0), abs=0.01)


def test_a_technique_that_is_not_spotted_is_attached_only_on_the_curators_word(shipped, right_kick, tmp_path):
    file = saved(right_kick, tmp_path)
    with pytest.raises(InputError, match="was not spotted in it.*--side"):
        shipped.attach("karate.kiba_dachi", file)
    outcome = shipped.attach("karate.kiba_dachi", file, side="left", start=0.5, end="0:02", focus=1.5, dry_run=True)
    entry = outcome.difference.entries[0].after
    assert entry["focus"] == 1 and len(unpacked(entry["motion"])) == 45
    assert shipped.recordings("karate.kiba_dachi") == []


def hidden(motion, frames, joints):
    states = motion.states.copy()
    states[frames, joints] = JointState.FILLED
    return replace(motion, states=states)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda motion: replace(motion, nature="generated"), {}, "it is generated motion"),
        (lambda motion: hidden(motion, slice(None), both("knee", "ankle", "elbow", "wrist")), {}, "filled in"),
        (lambda motion: hidden(motion, slice(None), both("knee", "ankle")), {"side": "right"}, "its right leg"),
        (lambda motion: hidden(motion, slice(5, 30), slice(None)), {"start": 0}, "nobody is seen"),
        (lambda motion: replace(motion, cuts=(0.2,)), {"start": 0}, "another shot"),
        (lambda motion: motion, {"side": "left"}, "right side leading, not the left"),
        (lambda motion: motion, {"side": "front"}, "left or right"),
        (lambda motion: motion, {"end": 31}, "from 0.3 to 30 s"),
        (lambda motion: motion, {"start": 20}, "no frames in that span"),
        (lambda motion: motion, {"focus": 0}, "focus must lie"),
    ],
)
def test_what_is_no_sound_recording_is_refused(shipped, right_kick, tmp_path, change, options, cause):
    versions = len(shipped.history())
    with pytest.raises(InputError, match=cause):
        shipped.attach("mae geri", saved(change(right_kick), tmp_path), **options)
    assert len(shipped.history()) == versions


def test_an_erased_recording_is_in_no_version_until_it_is_attached_again(either_store):
    either_store.seed_files = [SMALL]
    withdrawn, other = HELD | {"address": "mine, 0 to 2 s"}, HELD | {"motion": packed(KICK[5:])}
    first, both = (curating.attach(either_store, "long.tantui", each, dry_run=False) for each in (withdrawn, other))
    curating.detach(either_store, first.difference.entries[0].id, None, dry_run=False)
    either_store.erase_recording("mine")
    versions = [either_store.snapshot(version.hash) for version in either_store.history()]
    assert not any(HELD["motion"] in version.to_json() or validate(version).problems for version in versions)
    assert either_store.snapshot(both.difference.new_hash) == either_store.load()
    either_store.restore(first.difference.old_hash)
    again = curating.attach(either_store, "long.tantui", withdrawn, dry_run=False).difference.new_hash
    assert again == first.difference.new_hash == either_store.snapshot(again).hash


def test_a_detached_motion_is_not_left_in_the_files_free_pages(knowledge):
    assert HELD["motion"][-200:-150].encode() in knowledge.store.path.read_bytes()
    knowledge.detach("snap kick")
    assert HELD["motion"][-200:-150].encode() not in knowledge.store.path.read_bytes()
