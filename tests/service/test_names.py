"""A job's options have the same names and defaults in Python, on the command line and over REST."""

import inspect
from typing import Any, Unpack, get_args

import pytest
import typer

import taolu
from taolu.api.routes.checks import CheckOptions
from taolu.cli.app import app
from taolu.pipeline.choices import Choices
from taolu.pipeline.extraction import extract
from taolu.workers.kinds import all_kinds
from taolu.workers.wording import in_rest_terms

# What is read and where results go is said in each interface's own way, and no request may name a path.
INPUTS = {"path", "source", "file", "files", "recording", "student", "words", "text", "manual", "spans", "takes"}
PLACES = {"out", "overwrite", "json", "picture", "weights", "backbone", "smpl_models", "teacher_smpl_models"}
OF_SAVING = {"export", "overlay"}  # `Result.save` takes them
FUNCTIONS = {"kg attach": taolu.Knowledge.attach, "kg extract": extract, "kg teach": taolu.teach}
JOBS = ["reconstruct", "check", "correct", "compare", "generate", "recognize", "learn", "inspect", "convert"]


def on_command_line(words):
    command = typer.main.get_command(app)
    for word in words.split():
        command = command.get_command(typer.Context(command), word)
    return {each.opts[0].lstrip("-").replace("-", "_"): each.default for each in command.params}


def in_python(function):
    """Keywords that a TypedDict declares have no defaults of their own."""
    options = {}
    for name, each in inspect.signature(function).parameters.items():
        if each.annotation is Any:  # `compare` takes each choice twice
            options |= {whose + name: each.empty for name in Choices.__annotations__ for whose in ("", "teacher_")}
        elif each.kind is each.VAR_KEYWORD:
            declared = Unpack[Choices] if each.annotation == "Unpack[Choices]" else each.annotation
            options |= dict.fromkeys(get_args(declared)[0].__annotations__, each.empty)
        else:
            options[name] = each.default
    return options


@pytest.mark.parametrize("job", [*JOBS, *FUNCTIONS])
def test_the_three_interfaces_agree(job):
    model = CheckOptions if job == "check" else all_kinds()[job.removeprefix("kg ")].options
    rest = {name: None if each.is_required() else each.default for name, each in model.model_fields.items()}
    command, python = on_command_line(job), in_python(FUNCTIONS.get(job) or getattr(taolu, job))
    assert command.keys() - INPUTS - PLACES - {"dry_run"} == rest.keys() - INPUTS
    for name in rest.keys() - INPUTS:
        assert (command[name] or None) == (rest[name] or None), name
        if name not in OF_SAVING:
            assert python[name] in (inspect.Parameter.empty, rest[name]), name


def test_a_message_over_rest_names_fields_and_routes():
    message = "--slow-motion is for videos (see --style); `taolu kg search` finds take--one"
    assert in_rest_terms(message) == "`slow_motion` is for videos (see `style`); `GET /graph/search` finds take--one"
