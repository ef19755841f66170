"""How often a written limb flips about its own bone, in real captures of martial arts.

python -m benchmarks.twist
"""

import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.common import captures, parser_of
from taolu.motion.kinematics import fit_skeleton
from taolu.motion.motion import TWISTING
from taolu.motion.skeleton import JOINTS, REST_OFFSETS, both
from taolu.motion.turns import in_room, matrices
from taolu.motion.vectors import dot, unit

FLIP = 60  # degrees from one frame to the next, at 24 or 60 a second


def twist_steps(points: np.ndarray, fps: float) -> np.ndarray:
    """(frames - 1, 4) degrees by which the upper arms and thighs turn about themselves."""
    turns = in_room(matrices(fit_skeleton(points, fps)[1]))[:, TWISTING]
    steps = Rotation.from_matrix((turns[:-1].mT @ turns[1:]).reshape(-1, 3, 3)).as_quat().reshape(-1, 4, 4)
    along = dot(steps[..., :3], unit(REST_OFFSETS[both("elbow", "knee")]))[..., 0]
    return np.degrees(2 * np.arctan2(np.abs(along), np.abs(steps[..., 3])))


def main() -> None:
    parser_of(__doc__).parse_args()
    clips = [clip for clip in captures() if clip.martial and clip.fps >= 24]
    for noise in (0, 0.01):
        random = np.random.default_rng(0)
        steps = np.concatenate([twist_steps(random.normal(clip.positions, noise), clip.fps) for clip in clips])
        flips = ", ".join(f"{JOINTS[joint]} {n}" for joint, n in zip(TWISTING, (steps > FLIP).sum(0), strict=True))
        print(f"{len(clips)} clips, {len(steps):,} frames, {1000 * noise:.0f} mm of noise: over {FLIP}°: {flips}")
        print(f"  over 120°: {(steps > 120).sum()}")


if __name__ == "__main__":
    main()
