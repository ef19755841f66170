"""Model files with the structure of SMPL's, and none of its data. The body is ours, with its pelvis above the hips."""

import numpy as np

from taolu.motion.skeleton import PARENTS, REST_OFFSETS, rest_places

_FINGERS = [
    wrist if link == 0 else first + 3 * finger + link - 1
    for wrist, first in ((20, 0), (21, 15))
    for finger in range(5)
    for link in range(3)
]
_VERTICES = 10_475  # smplx picks some by number


def _fingers(first):
    return [parent if number % 3 == 0 else parent + first for number, parent in enumerate(_FINGERS)]


TREES = {
    "smpl": [*PARENTS[:22], 20, 21],
    "smplh": [*PARENTS[:22], *_fingers(22)],
    "smplx": [*PARENTS[:22], 15, 15, 15, *_fingers(25)],
}


def write_model(path, family="smplx", vertices=_VERTICES):
    parents = TREES[family]
    joints = list(rest_places(REST_OFFSETS[:22]) + [0.004, -0.445, -0.005])
    joints[0] = joints[0] + [0, 0.09, 0.02]
    for parent in parents[22:]:
        joints.append(joints[parent] * [1.03, 1, 1])
    owner = np.arange(vertices) % len(parents)
    weights = np.eye(len(parents), dtype=np.float32)[owner]
    scatter = np.random.default_rng(0).normal(0, 0.03, (vertices, 3))
    regressor = (weights / weights.sum(0)).T
    template = np.array(joints)[owner] + scatter - (regressor @ scatter)[owner]
    shapes = np.zeros((vertices, 3, 20), np.float32)
    shapes[..., 0] = 0.1 * template
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(
        path,
        v_template=template,
        shapedirs=shapes,
        posedirs=np.zeros((vertices, 3, 9 * len(parents) - 9), np.int8),
        J_regressor=regressor,
        weights=weights,
        kintree_table=np.array([parents, range(len(parents))]).astype(np.uint32),
        f=np.arange(vertices)[:, None] % (vertices - 2 * len(parents)) + np.arange(3) * len(parents),
        hands_componentsl=np.eye(45),
        hands_componentsr=np.eye(45),
        hands_meanl=np.zeros(45),
        hands_meanr=np.zeros(45),
        lmk_faces_idx=np.arange(51),
        lmk_bary_coords=np.full((51, 3), 1 / 3),
        joint2num=np.array({"Pelvis": 0}),  # a pickle, as in the real file, which must stay unread
    )
