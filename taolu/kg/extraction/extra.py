"""The libraries of the `text` extra."""

import importlib
from types import ModuleType

from taolu.errors import TaoluError


def text_library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise TaoluError(f"reading text needs {name}; install it with: pip install 'taolu[text]'") from None
