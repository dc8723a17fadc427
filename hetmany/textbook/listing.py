"""The programs' text as a pupil would write it: without type annotations."""

import re
from functools import cache
from itertools import takewhile
from pathlib import Path

_ANNOTATION = re.compile(r": \w+(?=[,)])| -> \w+")


@cache
def plain_source(program: Path) -> str:
    """A program's text without its annotations. Every line keeps its number."""
    lines = program.read_text(encoding="utf-8").splitlines(keepends=True)
    return "".join(_ANNOTATION.sub("", line) if line.startswith("def ") else line for line in lines)


@cache
def function_lines(program: Path, name: str) -> dict[int, str]:
    """A function's lines by their numbers. The main program has no name, and is one line."""
    lines = list(enumerate(plain_source(program).splitlines(), start=1))
    if not name:
        number, line = lines[-1]
        return {number: line.strip()}
    first = next(i for i, (_number, line) in enumerate(lines) if line.startswith(f"def {name}("))
    return dict(takewhile(lambda numbered: numbered[1], lines[first:]))


@cache
def paragraphs(program: Path) -> list[list[str]]:
    """A program's lines, in the groups that empty lines part."""
    return [part.splitlines() for part in re.split(r"\n{2,}", plain_source(program))]


@cache
def line_number(program: Path, function: str, code: str) -> int:
    """The first line of a function that has this code in it."""
    lines = function_lines(program, function)
    return next(number for number, line in lines.items() if code in line)
