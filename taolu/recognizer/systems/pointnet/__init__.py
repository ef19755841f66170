"""PointNet++ on the skeleton as a cloud of points, alone and fused with RGB."""

from functools import partial

from taolu.recognizer.systems.base import System
from taolu.recognizer.systems.inflated import resnet
from taolu.recognizer.systems.pointnet import fusions
from taolu.recognizer.systems.pointnet.cloud import CODES
from taolu.recognizer.systems.pointnet.looks import joint_colours, scene_features
from taolu.recognizer.systems.pointnet.skeleton import SkeletonNetwork

_system = partial(System, learning_rate=1e-2)
_with_scene = partial(_system, looks=(scene_features,), backbone=resnet)

SYSTEMS: dict[str, System] = {
    "pointnet": _system(SkeletonNetwork),
    "pointnet-plain": _system(partial(SkeletonNetwork, codes=())),
    **{f"pointnet-{code}": _system(partial(SkeletonNetwork, codes=(code,))) for code in CODES},
    "pointnet-input": _system(fusions.InputFusion, (joint_colours,)),
    "pointnet-intermediate": _with_scene(fusions.IntermediateFusion),
    "pointnet-feature": _with_scene(fusions.FeatureFusion),
    "pointnet-attention": _with_scene(fusions.AttentionFusion),
    "pointnet-decision": _with_scene(fusions.DecisionFusion),
    "i3d": _with_scene(fusions.RgbNetwork, needs_video=True),
}
