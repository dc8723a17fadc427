"""Imports run one way, and the window needs no more than Pygame Zero brings."""

import ast
import subprocess
import sys

from tests.oracles import ROOT


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def files_that_import(prefix, folder):
    paths = (ROOT / folder).rglob("*.py")
    found = (path for path in paths if any(name.startswith(prefix) for name in imported_by(path)))
    return {path.relative_to(ROOT / folder).as_posix() for path in found}


def test_the_solver_is_pure():
    paths = list((ROOT / "solver").rglob("*.py"))
    packages = {name.partition(".")[0] for path in paths for name in imported_by(path)}
    assert packages - sys.stdlib_module_names == {"solver", "numpy"}
    assert not packages & {"os", "sys", "io", "pathlib", "gettext", "subprocess", "time"}
    trees = (ast.walk(ast.parse(path.read_bytes())) for path in paths)
    names = {node.id for tree in trees for node in tree if isinstance(node, ast.Name)}
    assert not names & {"print", "open", "input"}


def test_nothing_imports_the_script():
    assert not files_that_import("hetmany_pygame", "hetmany")


def test_one_module_knows_pygame_zero():
    assert files_that_import("pgzero", "hetmany") == {"window/pgzero_quirks.py"}


def test_panels_know_no_views_and_views_know_no_window():
    assert not files_that_import("hetmany.ui.views", "hetmany/panels")
    for folder in ("hetmany/panels", "hetmany/views"):
        assert not files_that_import(("hetmany.window", "hetmany.cli", "pygame"), folder)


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
    late = (
        "hetmany.homework.positions",
        "hetmany.homework",
        "hetmany.cli",
        "hetmany.ui.views.program",
    )
    assert [name for name in loaded if name.startswith(late)] == []


def test_the_views_load_no_window_and_the_judge_no_pygame():
    code = "import sys, {}; print(*sys.modules)"
    assert "hetmany.window" not in loaded_by(
        code.format("hetmany.ui.app, hetmany.ui.views.program.view")
    )
    assert "pygame" not in loaded_by(code.format("hetmany.cli.run, hetmany.cli.check"))
