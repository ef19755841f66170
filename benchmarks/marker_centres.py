"""How far the joint centres that taolu finds from markers lie from those that two real C3D files have modelled.

python -m benchmarks.marker_centres
"""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.common import SHARED, parser_of
from taolu.formats.reading import read_contents
from taolu.motion.skeleton import both

CAPTURES = SHARED / "data/formats/c3d"


def compare_centres(source: Path, hidden: dict[bytes, bytes], scratch: Path) -> None:
    """Our joint centres with some labels hidden, against those that the labels gave."""
    data = source.read_bytes()
    for label, other in hidden.items():
        data = data.replace(label, other)
    (scratch / "hidden.c3d").write_bytes(data)
    truth, ours = (read_contents(each).people[0].points for each in (source, scratch / "hidden.c3d"))
    parts = ("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
    apart = {part: np.nanmean(np.linalg.norm((ours - truth)[:, both(part)], axis=-1)) for part in parts}
    print(source.name, ", ".join(f"{part} {1000 * mean:.0f} mm" for part, mean in apart.items() if mean))


def main() -> None:
    parser_of(__doc__).parse_args()
    modelled = (b"FEP", b"FEO", b"TIO", b"HUP", b"HUO", b"RAO")
    hidden = {side + name: b"XXXX" for side in (b"L", b"R") for name in modelled}
    with tempfile.TemporaryDirectory() as scratch:
        compare_centres(CAPTURES / "plugin_gait_full_body.c3d", hidden, Path(scratch))
        compare_centres(CAPTURES / "gait_with_gaps.c3d", {b"Medial": b"Hidden"}, Path(scratch))


if __name__ == "__main__":
    main()
