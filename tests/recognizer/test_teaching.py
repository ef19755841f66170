import numpy as np
import pytest

from taolu.nn import training
from taolu.recognizer.exemplars import definition_of, performed
from taolu.recognizer.lessons import Example, Lessons
from taolu.recognizer.spotter import Find, Spotter, _merged
from taolu.recognizer.takes import Span
from taolu.recognizer.teaching import teach
from tests.recognizer.making import shipped


@pytest.mark.parametrize(("each", "mislabelled", "tunes"), [(20, 0, False), (20, 1, True), (10, 0, True)])
def test_steps_are_taken_unless_many_held_out_examples_are_all_named_rightly(each, mislabelled, tunes, monkeypatch):
    runs, rng = [], np.random.default_rng(0)
    monkeypatch.setattr(training, "train", lambda *given: runs.append(given))
    monkeypatch.setattr(Spotter, "taught", lambda *_: None)
    spans = [
        one for name in ("front_kick", "rising_block") for one in performed(*definition_of(shipped(), name), each, rng)
    ]
    labels = ["kick"] * (each - mislabelled) + ["block"] * (each + mislabelled)
    examples = [
        Example(span, label, "ab"[row % 2]) for row, (span, label) in enumerate(zip(spans, labels, strict=True))
    ]
    _, held_out = teach(Lessons.of(examples), "skeleton", 0, lambda share: None)
    assert (len(runs), held_out.examples) == ((2, each) if tunes else (0, 2 * each))


def test_finds_never_overlap():
    finds = [Find(Span(None, *times), 1) for times in [(0, 2), (0.5, 2.5), (2, 4), (5, 6)]]
    assert [find.span[1:] for find in _merged(finds)] == [(0, 2.25), (2.25, 4), (5, 6)]
