"""Other people's pretrained networks, which are downloaded on first use and stay frozen.

Each is held to one revision, as what was learned on top of it would go wrong with other weights.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from torch import nn

from taolu.errors import TaoluError
from taolu.extras import needs_extra


def language_model(name: str, revision: str, otherwise: str = "", **options: Any) -> tuple[Any, Any]:
    """A tokenizer and its transformer. `name` may be a folder, and `otherwise` says what to do with no network."""
    with needs_extra("text", "reading text"):
        import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with _downloading(f"the language model {name}", otherwise):
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
        model = transformers.AutoModel.from_pretrained(name, revision=revision, use_safetensors=True, **options)
    return tokenizer, model.eval()


@cache
def picture_model(name: str, revision: str, **options: Any) -> nn.Module:
    """One of timm's, without its classifier."""
    with needs_extra("train", "reading pictures, which --system skeleton does without,"):
        import timm

    source = {"hf_hub_id": f"timm/{name}@{revision}"}
    with _downloading(f"the picture model {name}", ", and --system skeleton does without it"):
        model = timm.create_model(name, pretrained=True, pretrained_cfg_overlay=source, num_classes=0, **options)
    return model.eval().requires_grad_(False)


@contextmanager
def _downloading(what: str, otherwise: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(error).partition("\n")[0]
        raise TaoluError(f"{what} cannot be loaded; its first use needs the network{otherwise} ({cause})") from None
