"""F1 and calibration of extraction, beside a baseline of names and keywords.

python -m benchmarks.extraction [LABELLED.txt ...]
"""

from pathlib import Path

import numpy as np

from benchmarks.common import parser_of
from benchmarks.extraction_baseline import Baseline
from taolu.kg.extraction.defaults import LEAST_CONFIDENCE
from taolu.kg.extraction.extractor import Extractor
from taolu.kg.extraction.labelled import read_labelled
from taolu.kg.extraction.lexicon import Lexicon
from taolu.kg.extraction.reading import Reading
from taolu.kg.extraction.scoring import outcomes, score
from taolu.kg.extraction.words import is_chinese
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

SENTENCES = Path(__file__).with_name("sentences")
PARTS = ("mentions", "statements")


def report(found: list[Reading], labelled: list[Reading], known: Lexicon) -> None:
    for language, wanted in (("all", (False, True)), ("English", (False,)), ("Chinese", (True,))):
        if pairs := [pair for pair in zip(found, labelled, strict=True) if is_chinese(pair[1].text) in wanted]:
            scores = [score(*map(list, zip(*pairs, strict=True)), part, LEAST_CONFIDENCE) for part in PARTS]
            cells = [
                f"{part} P {p:.2f} R {r:.2f} F1 {f:.2f} of {n}"
                for part, (p, r, f, n) in zip(PARTS, scores, strict=True)
            ]
            print(f"    {language}, {len(pairs)} sentences: {'; '.join(cells)}")
    unseen = [
        reading.mentions.get(mention, 0) >= LEAST_CONFIDENCE
        for reading, truth in zip(found, labelled, strict=True)
        for mention in truth.mentions
        if mention.group == "technique" and not known.entries(truth.name(mention), "technique")
    ]
    empty = [
        max(reading.statements.values(), default=0) >= LEAST_CONFIDENCE
        for reading, truth in zip(found, labelled, strict=True)
        if not truth.statements
    ]
    print(f"    unseen techniques found: {sum(unseen)} of {len(unseen)}")
    print(f"    a relation found in {sum(empty)} of {len(empty)} sentences that state none")


def report_margin(found: list[Reading], rival: list[Reading], labelled: list[Reading]) -> None:
    """The lead in F1, with its 95% interval over resampled sentences."""
    draws = np.random.default_rng(0).integers(len(labelled), size=(500, len(labelled)))
    for part in PARTS:
        f1 = [
            [score([own[n] for n in draw], [labelled[n] for n in draw], part, LEAST_CONFIDENCE).f1 for draw in draws]
            for own in (found, rival)
        ]
        low, high = np.percentile(np.subtract(*f1), [2.5, 97.5])
        print(f"  lead on {part}: {low:+.2f} to {high:+.2f}")


def report_calibration(found: list[Reading], labelled: list[Reading]) -> None:
    results = outcomes(found, labelled, "statements")
    for low, high in ((0, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1)):
        if band := [result for result in results if low <= result[0] < high]:
            confidence, right = np.mean(band, 0)
            print(f"  confidence {low} to {high}: {len(band)} relations, mean {confidence:.2f}, right {right:.2f}")


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more labelled sentences")
    files = parser.parse_args().files
    graph = read_knowledge(SHIPPED_FILES)
    extractor, lexicon, baseline = Extractor(), Lexicon(graph), Baseline(graph)
    for path in [SENTENCES / "test.txt", SENTENCES / "classics.txt", *files]:
        labelled = read_labelled(path)
        texts = [reading.text for reading in labelled]
        found, rival = extractor.read(texts, lexicon), list(map(baseline.read, texts))
        print(path.name)
        for name, own in (("taolu", found), ("baseline", rival)):
            print(f"  {name}")
            report(own, labelled, baseline.lexicon)
        report_margin(found, rival, labelled)
        report_calibration(found, labelled)


if __name__ == "__main__":
    main()
