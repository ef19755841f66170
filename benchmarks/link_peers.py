"""PyKEEN's TransE, DistMult and RGCN, trained by PyKEEN's loops and stopped early on our evaluator."""

import copy
import gc
import logging
import sys
import time
from typing import Any

import torch
from torch import Tensor

from benchmarks.link_data import Split, evaluate
from taolu.kg.embedding.facts import both_ways

sys.modules["torch_geometric"] = None  # optional to PyKEEN, and 2.8 fails to import beside torch 2.16

from pykeen import losses, models, training  # noqa: E402
from pykeen.nn import Embedding  # noqa: E402
from pykeen.training.callbacks import TrainingCallback  # noqa: E402
from pykeen.triples import CoreTriplesFactory  # noqa: E402

logging.getLogger("pykeen").setLevel(logging.ERROR)

_MOST_EPOCHS = 400
_PATIENCE = 3
_L1 = {"scoring_fct_norm": 1, "power_norm": False}
_SMALL_RGCN = {"width": 128, "num_layers": 1, "batch": 2048, "decomposition_kwargs": {"num_bases": 4}}

SEARCH: dict[str, list[dict[str, Any]]] = {
    "DistMult": [
        {"rate": 0.01, "dropout": 0.5, "decay": 1},
        {"rate": 0.01, "dropout": 0.5, "decay": 0.3},
        {"rate": 0.01, "dropout": 0.2, "decay": 1},
        {"rate": 0.01, "dropout": 0.1, "decay": 2},
        {"rate": 0.01, "dropout": 0.6, "decay": 0.6, "width": 512},
        {"rate": 0.01, "dropout": 0.5, "decay": 0.3, "loop": "1-N grouped"},
    ],
    "TransE": [
        {"rate": 0.01, "decay": 1},
        {"rate": 0.003, "decay": 3},
        {"rate": 0.003, "dropout": 0.2, "decay": 1},
        {"rate": 0.01, "width": 128, "loop": "self-adversarial"} | _L1,
    ],
    "RGCN": [
        _SMALL_RGCN | {"rate": 0.01, "dropout": 0.2},
        _SMALL_RGCN | {"rate": 0.02, "dropout": 0.4, "decay": 0.3},
        _SMALL_RGCN | {"rate": 0.01, "dropout": 0.2, "num_layers": 2, "width": 64},
    ],
}


class _OneToAll:
    """Scores against every entity as one matrix product, which PyKEEN would do by broadcasting, many times slower.

    Each relation has a second vector for its inverse. PyKEEN's own switch for that is refused by its RGCN.
    """

    def score_t(self, hr_batch: Tensor, **_: Any) -> Tensor:
        entities = self.entity_representations[0]
        start, relation = entities(hr_batch[:, 0]), self.relation_representations[0](hr_batch[:, 1])
        if not isinstance(self, models.TransE):
            return (start * relation) @ entities().T
        moved, ends = start + relation, entities()
        if self.interaction.p == 1:
            return -torch.cdist(moved, ends, p=1)
        return torch.addmm(-ends.square().sum(1), 2 * moved, ends.T) - moved.square().sum(1, keepdim=True)

    def score_h(self, rt_batch: Tensor, **_: Any) -> Tensor:
        return self.score_t(torch.stack([rt_batch[:, 1], rt_batch[:, 0] ^ 1], 1))


class _EarlyStopping(TrainingCallback):
    """`curve` holds the CPU seconds of training, without those of evaluation, and the validation MRR."""

    def __init__(self, data: Split, every: int) -> None:
        super().__init__()
        self.data, self.every = data, every
        self.curve: list[tuple[float, float]] = []
        self.started = time.process_time()

    def post_epoch(self, epoch: int, epoch_loss: float, **_: Any) -> None:
        if epoch % self.every:
            return
        paused = time.process_time()
        mrr = evaluate(_scorer(self.model), self.data, "validation", ("typed",))["typed MRR"]
        self.curve.append((paused - self.started, mrr))
        best = max(range(len(self.curve)), key=lambda place: self.curve[place][1])
        if best == len(self.curve) - 1:
            self.best_state = copy.deepcopy(self.model.state_dict())
        self.training_loop._should_stop = len(self.curve) - best > _PATIENCE
        self.model.post_parameter_update()  # the RGCN must not train on the embeddings that it just cached
        self.started += time.process_time() - paused


def _scorer(model: models.ERModel) -> Any:
    model.eval().post_parameter_update()
    return model.score_t


def _build(name: str, data: Split, seed: int, width: int, dropout: float, loop: str, **own: Any) -> models.ERModel:
    entities, relations = len(data.facts.ids), len(data.facts.relations)
    options = {
        "TransE": {"entity_constrainer": None, "scoring_fct_norm": 2, "power_norm": True},
        "DistMult": {"entity_constrainer": None, "regularizer": None},
        "RGCN": {},
    }[name] | own
    model = type(name, (_OneToAll, getattr(models, name)), {})(
        triples_factory=CoreTriplesFactory(data.facts.triples, entities, relations),
        embedding_dim=width,
        loss=losses.NSSALoss(margin=9) if loop == "self-adversarial" else losses.CrossEntropyLoss(),
        random_seed=seed,
        **options,
    )
    model.relation_representations[0] = Embedding(max_id=2 * relations, shape=width, initializer="xavier_uniform")
    model.entity_representations[0].dropout = torch.nn.Dropout(dropout)
    return model


def train_peer(
    name: str,
    data: Split,
    seed: int,
    *,
    rate: float,
    width: int = 256,
    dropout: float = 0.0,
    decay: float = 0.0,
    batch: int = 512,
    loop: str = "1-N",
    **own: Any,
) -> tuple[dict[str, Any], Tensor]:
    """The figures at the best validation epoch, and the embeddings."""
    model = _build(name, data, seed, width, dropout, loop, **own)
    edges = both_ways(data.facts.triples)
    loop_class, options = {
        "1-N": (training.SymmetricLCWATrainingLoop, {}),
        "1-N grouped": (training.LCWATrainingLoop, {}),
        "self-adversarial": (training.SLCWATrainingLoop, {"negative_sampler_kwargs": {"num_negs_per_pos": 16}}),
    }[loop]
    triples = edges[: len(edges) // 2] if loop == "1-N" else edges  # that loop asks both ways by itself
    factory = CoreTriplesFactory(triples, len(data.facts.ids), 2 * len(data.facts.relations))
    optimiser = torch.optim.Adam(
        model.get_grad_params(), rate, weight_decay=decay, decoupled_weight_decay=True, fused=True
    )
    gc.freeze()  # PyKEEN collects garbage every epoch, which would otherwise take longer than the epoch
    stopping = _EarlyStopping(data, every=max(2, round(20 * batch / len(data.facts.triples))))
    torch.set_float32_matmul_precision("medium")  # bfloat16 products where the processor has them, as ours uses
    loop_class(
        model=model, triples_factory=factory, optimizer=optimiser, automatic_memory_optimization=False, **options
    ).train(factory, _MOST_EPOCHS, batch, use_tqdm=False, callbacks=stopping, pin_memory=False)
    torch.set_float32_matmul_precision("highest")
    gc.unfreeze()
    model.load_state_dict(stopping.best_state)
    scorer = _scorer(model)
    with torch.no_grad():
        ours = scorer(edges[:50, :2]).gather(1, edges[:50, 2:])
        torch.testing.assert_close(ours, model.score_hrt(edges[:50]), rtol=1e-3, atol=1e-3)
        embeddings = model.entity_representations[0]()
    figures = {part: evaluate(scorer, data, part) for part in ("validation", "test")}
    return figures | {"curve": stopping.curve}, embeddings
