"""PointNet++ on the skeleton as a cloud of points, alone and fused with RGB."""

from functools import partial

from taolu.recognizer.systems.base import System
from taolu.recognizer.systems.pointnet import fusions
from taolu.recognizer.systems.pointnet.cloud import CODES
from taolu.recognizer.systems.pointnet.looks import joint_colours, scene_features
from taolu.recognizer.systems.pointnet.skeleton import SkeletonNetwork

_system = partial(System, learning_rate=1e-2)

SYSTEMS: dict[str, System] = {
    "pointnet": _system(SkeletonNetwork),
    "pointnet-plain": _system(partial(SkeletonNetwork, codes=())),
    **{f"pointnet-{code}": _system(partial(SkeletonNetwork, codes=(code,))) for code in CODES},
    "pointnet-input": _system(fusions.InputFusion, (joint_colours,)),
    "pointnet-intermediate": _system(fusions.IntermediateFusion, (scene_features,)),
    "pointnet-feature": _system(fusions.FeatureFusion, (scene_features,)),
    "pointnet-attention": _system(fusions.AttentionFusion, (scene_features,)),
    "pointnet-decision": _system(fusions.DecisionFusion, (scene_features,)),
    "i3d": _system(fusions.RgbNetwork, (scene_features,), needs_video=True),
}
