"""Which of a pupil's programs are modules that another one imports."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from hetmany.homework.marking.layouts import Owned

IMPORTS_WITHIN = 20_000  # bytes from the start of a program


def imports_among(files: Sequence[Owned]) -> dict[Owned, set[Owned]]:
    """For each program that isn't itself imported, the programs beside it that it imports."""
    programs = {each.parts: each for each in files if each.item.is_program}
    if len(programs) < 2:
        return {}
    imports = {
        program: {programs[parts] for parts in _imported_paths(program) & programs.keys()}
        for program in programs.values()
    }
    imported = set[Owned]().union(*imports.values())
    return {program: modules for program, modules in imports.items() if program not in imported}


def without_modules(files: Sequence[Owned]) -> list[Owned]:
    modules = set[Owned]().union(*imports_among(files).values())
    return [each for each in files if each not in modules]


def _imported_paths(program: Owned) -> set[tuple[str, ...]]:
    """Where the modules that it names would lie, if they were the pupil's own."""
    assert program.item.path
    text = ""
    with suppress(OSError), program.item.path.open("rb") as file:
        text = file.read(IMPORTS_WITHIN).decode("utf-8-sig", "replace")
    names = set(re.findall(r"(?m)^[ \t]*(?:from|import)[ \t]+(\w+)", text))
    paths = {(*program.parts[:-1], f"{name}.py") for name in names - sys.stdlib_module_names}
    return paths - {program.parts}
