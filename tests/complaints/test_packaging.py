"""What an install holds and asks for. `tools/check-install` makes real ones."""

import ast
import re
import shlex
import subprocess
import sys
import tomllib
import zipfile
from importlib import import_module
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from taolu.extras import MissingExtraError, install_command, needs_extra

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = {name: needs for name, needs in PROJECT["optional-dependencies"].items() if name not in ("test", "lint")}
# Their versions are fixed by pydantic and by celery[redis].
BROUGHT_ALONG = {"pydantic-core", "kombu", "redis"}


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


@pytest.fixture(scope="module")
def imported():
    """For each library that the package imports, the distributions that may provide it."""
    modules = set()
    for file in (ROOT / "taolu").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    libraries = {module.partition(".")[0] for module in modules} - {"taolu", *sys.stdlib_module_names}
    providers = packages_distributions()
    return {library: names(providers[library]) for library in libraries}


def test_each_import_is_declared(imported):
    declared = names(PROJECT["dependencies"]).union(*map(names, EXTRAS.values()), BROUGHT_ALONG)
    assert {library for library, providers in imported.items() if not providers & declared} == set()


def test_each_dependency_is_imported(imported):
    assert names(PROJECT["dependencies"]).difference(*imported.values()) == {"pip"}  # which is run


def test_a_wheel_holds_the_files_of_the_package_and_no_others(tmp_path, unavailable):
    if not (ROOT / ".git").exists():
        unavailable("needs a git checkout")
    listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard", "taolu"], cwd=ROOT, text=True)
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {name for name in listed.split("\0") if (ROOT / name).is_file()}
    assert len({name.casefold() for name in held}) == len(held), "Windows and macOS would merge two files"


@pytest.mark.parametrize("extra", EXTRAS)
def test_a_missing_extra_is_named_with_its_libraries_for_this_python(extra):
    with pytest.raises(MissingExtraError, match=f"^trying needs the {extra} extra: ") as caught:  # noqa: SIM117
        with needs_extra(extra, "trying"):
            import_module("a_library_that_is_not_there")
    python, *words = shlex.split(str(caught.value).partition(": ")[2], posix=False)
    asked = names(word.strip('"') for word in words[3:])
    assert (python.strip('"'), words[:3]) == (sys.executable, ["-m", "pip", "install"])
    assert asked >= names(EXTRAS[extra]) - {"taolu"}
    assert "taolu" not in asked


def test_an_extra_brings_those_that_it_builds_on():
    assert all(library in install_command("cluster") for library in ('"waitress', '"neo4j', '"celery[redis]'))


@pytest.mark.parametrize("module", ["taolu.absent", "os.absent"])
def test_a_fault_of_our_own_is_not_blamed_on_an_extra(module):
    with pytest.raises(ModuleNotFoundError), needs_extra("server"):
        import_module(module)


def test_the_manual_lists_every_extra():
    listed = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/install.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(EXTRAS)
