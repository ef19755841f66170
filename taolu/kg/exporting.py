"""Write a graph to a file, whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from taolu.errors import InputError
from taolu.kg.importing import is_turtle
from taolu.kg.turtle_export import to_turtle
from taolu.kg.yaml_export import to_yaml
from taolu.memory import collector_paused
from taolu.ontology.graph import Graph


@collector_paused()
def export_graph(graph: Graph, file: Path, *, overwrite: bool = False) -> None:
    """The file's suffix chooses between YAML and Turtle."""
    staged = file.parent / f".taolu-{os.urandom(16).hex()}"
    try:
        write = to_turtle if is_turtle(file) else to_yaml
        if os.path.lexists(file) and not overwrite:
            raise InputError("it is there already; --overwrite replaces it")
        file.parent.mkdir(parents=True, exist_ok=True)
        staged.write_bytes(write(graph).encode())
        staged.replace(file)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    except OSError as error:
        raise InputError(f"{file}: it cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            staged.unlink()
