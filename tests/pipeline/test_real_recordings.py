import numpy as np

import taolu
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge


def test_drawing_the_bow_yields_its_horse_stance(shared):
    report = taolu.reconstruct(shared / "data/video/real/baduanjin2_draw_bow.csv").report
    held = [each for each in report.techniques if each.technique == "horse_stance"]
    assert any(1.7 < each.start < 3.2 and 6.2 < each.end < 7.7 for each in held)


def test_walking_yields_no_technique_in_any_style(shared):
    motion = taolu.reconstruct(shared / "data/video/truth/opencap_walk/video.mp4").motion
    for style in (
        None,
        *(name for name, entity in read_knowledge(SHIPPED_FILES).entities.items() if entity["kind"] == "style"),
    ):
        assert taolu.check(motion, style=style).report.techniques == []


def test_a_front_kick_from_turned_hips_is_not_surely_a_side_kick_and_a_side_kick_is(shared, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(shared / "referee")
    import packs

    sure = {}
    for clip in (each for each in packs.load(shared / "data/mocap/cmu.npz") if each.name in ("144_10", "135_11")):
        np.savez(tmp_path / "take.npz", positions=clip.positions, joint_names=clip.joint_names, fps=clip.fps)
        found = taolu.recognize(tmp_path / "take.npz").segments
        sure[clip.name] = sum(each.technique == "side_kick" and each.confidence > 0.8 for each in found)
    assert sure["144_10"] == 0 and sure["135_11"] >= 3


def test_a_filmed_karate_form_has_its_stances_blocks_and_kick(shared):
    result = taolu.reconstruct(shared / "data/video/real/karate_form.mp4", style="karate")
    report = result.report
    found = {(each.romanised, each.side) for each in report.techniques}
    assert found >= {("zenkutsu-dachi", "left"), ("zenkutsu-dachi", "right"), ("chudan-uke", "right")}
    left, right = (result.motion.positions[:, taolu.JOINTS.index(f"{side}_ankle"), 1] for side in ("left", "right"))
    assert right.max() > 1 and left.max() < 0.3
    assert [each.side for each in report.techniques if each.kind == "kick"] == ["right"]
    assert report.summary.passed > report.summary.failed
