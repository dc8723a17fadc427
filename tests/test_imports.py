"""Imports run one way, and the window needs no more than Pygame Zero brings."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import find_spec

import pytest

from tests.oracles import ROOT

# Each imports only from those after it.
WINGS = [
    *("cli", "window", "export", "ui", "homework"),
    *("drawing", "actions", "textbook", "common", "text"),
]
HOMEWORK = [
    *("marking", "json_form", "advice", "steps", "explain", "examine", "checks", "replay"),
    *("reading", "running", "child", "program", "positions", "results", "assignment"),
]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("hetmany", "solver")
    for path in (ROOT / package).rglob("*.py")
}


def imported_by(path):
    """Late imports and those for annotations count too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


@cache
def imports():
    """Not a constant, which every worker would work out as it starts."""
    return {name: set(imported_by(path)) for name, path in MODULES.items()}


def importers_of(library):
    return {name for name, used in imports().items() if library in {u.split(".")[0] for u in used}}


def edges_between(package, parts):
    """For each pair of these parts of a package, a module of one that imports from the other."""

    def part_of(module):
        name = module.removeprefix(f"{package}.").partition(".")[0]
        return name if module.startswith(f"{package}.") and name != "__main__" else None

    assert set(map(part_of, MODULES)) - {None} == set(parts)
    pairs = ((name, used) for name in MODULES for used in imports()[name] & MODULES.keys())
    edges = {(part_of(name), part_of(used)): (name, used) for name, used in pairs}
    return {pair: edge for pair, edge in edges.items() if None not in pair}


@pytest.mark.parametrize(("package", "parts"), [("hetmany", WINGS), ("hetmany.homework", HOMEWORK)])
def test_each_part_imports_only_from_those_below_it(package, parts):
    edges = edges_between(package, parts)
    assert len(edges) > 2 * len(parts)
    upwards = [e for (own, used), e in edges.items() if parts.index(used) < parts.index(own)]
    assert upwards == []


def test_the_pupils_process_starts_without_the_judge_or_the_translations():
    modules = ["runner", "trials", "mending", "functions.search"]
    code = "".join(f"import hetmany.homework.child.{name}\n" for name in modules)
    loaded = loaded_by(code + "import sys; print(*sys.modules)")
    assert "hetmany.homework.child.tracer" in loaded
    assert [name for name in loaded if name.startswith(("hetmany.text", "solver", "pygame"))] == []


def test_there_is_no_circle_even_between_two_files():
    order = list(TopologicalSorter(imports()).static_order())
    assert order.index("hetmany.ui.app") < order.index("hetmany.window.window")


def test_the_house_has_few_doors():
    assert len([path for path in (ROOT / "hetmany").iterdir() if path.name != "__pycache__"]) <= 12


def test_the_solver_is_pure():
    paths = list((ROOT / "solver").rglob("*.py"))
    packages = {name.partition(".")[0] for path in paths for name in imported_by(path)}
    assert packages - sys.stdlib_module_names == {"solver", "numpy"}
    assert not packages & {"os", "sys", "io", "pathlib", "gettext", "subprocess", "time"}
    trees = (ast.walk(ast.parse(path.read_bytes())) for path in paths)
    names = {node.id for tree in trees for node in tree if isinstance(node, ast.Name)}
    assert not names & {"print", "open", "input"}


def test_two_modules_know_pygame_zero_and_none_the_script():
    assert importers_of("pgzero") == {
        "hetmany.window.pgzero_quirks",
        "hetmany.homework.child.pgzero_script",
    }
    assert importers_of("hetmany_pygame") == set()


def test_panels_know_no_views_and_views_know_no_toolkit():
    panels = [name for name in MODULES if name.startswith("hetmany.ui.panels.")]
    assert panels
    assert [used for name in panels for used in imports()[name] if ".views" in used] == []
    assert {name.split(".")[1] for name in importers_of("pygame")} == {
        "drawing",
        "export",
        "homework",
        "window",
    }


FIRST_FRAME = """
import os, sys, pygame
sys.modules.update(dict.fromkeys(sys.argv.pop().split()))  # as if they were not installed
def flip():
    print(*filter(sys.modules.get, sys.modules), flush=True)
    os._exit(0)
pygame.display.flip = flip
from pgzero.runner import main
main()
"""
LIBRARIES = "click rich PIL fpdf babel charset_normalizer openpyxl psutil pygments"


def loaded_by(*arguments):
    command = [sys.executable, "-c", *arguments]
    result = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.decode().split()


def test_the_first_frame_needs_only_pygame_zero_and_loads_no_reader_or_judge():
    loaded = loaded_by(FIRST_FRAME, "hetmany_pygame.py", LIBRARIES)
    assert "hetmany.ui.views.search.view" in loaded
    late = ("hetmany.homework", "hetmany.cli", "hetmany.export", "hetmany.ui.views.program")
    assert all(map(find_spec, late))
    assert [name for name in loaded if name.startswith(late)] == []


def test_the_views_load_no_window_and_the_judge_no_pygame():
    code = "import sys, {}; print(*sys.modules)"
    assert "hetmany.window" not in loaded_by(
        code.format("hetmany.ui.app, hetmany.ui.views.program.view")
    )
    assert "pygame" not in loaded_by(code.format("hetmany.cli.run, hetmany.cli.check"))
