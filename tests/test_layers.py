import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import quizapp

PACKAGE = Path(quizapp.__file__).parent
# A layer may import only those before it.
LAYERS = ["core", "text", "solver", "places", "cache", "bank", "store", "study", "pages", "tui", "cli", "__main__"]


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports_of(layer):
    for path in [*PACKAGE.glob(f"{layer}/**/*.py"), *PACKAGE.glob(f"{layer}.py")]:
        yield from imports_in(path)


def test_every_module_is_in_a_layer():
    found = {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")}
    assert found == {*LAYERS, "__init__"}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    used = {name.split(".")[1] for name in imports_of(layer) if name.startswith("quizapp.")}
    assert used <= {*LAYERS[: LAYERS.index(layer) + 1], "__version__"}


def test_no_modules_import_each_other_in_a_circle():
    """Late imports and those for types alone count too, since they hide who needs whom."""
    paths = {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    needs = {
        module: {found for name in imports_in(path) for found in (name, name.rpartition(".")[0]) if found in paths}
        for module, path in paths.items()
    }
    assert "quizapp.tui.screens.lesson" in needs["quizapp.tui.navigation"]
    TopologicalSorter(needs).prepare()


def test_the_core_does_no_input_or_output():
    outside = {"os", "io", "pathlib", "sqlite3", "subprocess", "socket", "time", "click", "textual", "rich"}
    assert not outside & {name.split(".")[0] for name in imports_of("core")}


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "tui"])
def test_only_the_app_knows_textual(layer):
    assert "textual" not in {name.split(".")[0] for name in imports_of(layer)}


@pytest.mark.parametrize("command", [["stats"], ["show", "reroll-once@1"], ["grade", "reroll-once@1", "4"]])
def test_quick_commands_do_not_load_textual(command):
    run = [sys.executable, "-X", "importtime", "-m", "quizapp", *command]
    loaded = subprocess.run(run, cwd=PACKAGE.parent, capture_output=True, text=True, check=True).stderr
    assert "quizapp.cli.main" in loaded
    assert "textual" not in loaded
