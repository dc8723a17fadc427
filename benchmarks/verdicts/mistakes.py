"""A right program with one typical mistake in it. Its text is as `ast.unparse` writes it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# The kind of mistake, a pattern in a line, and what a pupil writes instead.
SLIPS = (
    ("comparison", r" == ", " != "),
    ("comparison", r" != ", " == "),
    ("comparison", r" <= ", " < "),
    ("comparison", r" < ", " <= "),
    ("comparison", r" > ", " >= "),
    ("comparison", r" not in ", " in "),
    ("and or", r" and ", " or "),
    ("and or", r" or ", " and "),
    ("negation", r"\bif not ", "if "),
    ("sign", r"(?<=\w) - (?=[a-z])", " + "),
    ("sign", r"(?<=\w) \+ (?=[a-z])", " - "),
    ("no abs", r"\babs\(", "("),
    ("range", r"(?<= in )range\((\w+)\)", r"range(1, \1)"),
    ("range", r"(?<= in )range\((\w+)\)", r"range(\1 - 1)"),
    ("range", r"(?<= in )range\((\w+)\)", r"range(\1 + 1)"),
    ("range", r"range\(1, (\w+) \+ 1\)", r"range(1, \1)"),
    ("range", r"range\(1, ", "range(2, "),
    ("off by one", r"== ([Nn])\b(?! [-+])", r"== \1 - 1"),
    ("off by one", r"\((\w+) \+ 1\)", r"(\1)"),
    ("off by one", r"\((\w+) \+ 1\)", r"(\1 + 2)"),
    ("missing term", r" and [^()]*?(?=( and |:$|$))", ""),
    ("missing term", r" or [^()]*?(?=( or |:$|$))", ""),
    ("missing term", r"[\w\[\]]+ != \w+ and ", ""),
    ("missing term", r"not in \(0, ([^()]+(?:\(\w+\))?[^()]*)\)", r"!= \1"),
    ("true false", r"\bTrue$", "False"),
    ("true false", r"\bFalse$", "True"),
    ("no undoing", r"^( +)\S.*\.(pop|remove|discard)\(.*\)$", r"\1pass"),
    ("no undoing", r"^( +)\S+\] = (0|True|'\.'|-1|None)$", r"\1pass"),
    ("no undoing", r"(?<== )\w+\[[^=]+\] = (?=.*(True|0)$)", ""),
    ("no marking", r"^( +)\S.*\.add\(.*\)$", r"\1pass"),
    ("lost result", r"^( +)return True$", r"\1pass"),
    ("no return", r"(?<= )return (?=[a-z])", ""),
    ("no marking", r"^( +)\S+\] = False$", r"\1pass"),
    ("counter", r" \+= ", " = "),
    ("wrong variable", r"\[w\]", "[k]"),
    ("wrong variable", r"\[i\]", "[w]"),
    ("wrong variable", r"\(w, k\)(?!:)", "(k, w)"),
    ("break", r"\bcontinue$", "break"),
    ("indentation", r"^(?= +(return|\w+ \+=|\S+\.pop))", "    "),
    ("indentation", r"^    (?=    +(return|\w+ \+=|\S+\.pop|\S+\] =))", ""),
)


class Mistake(NamedTuple):
    kind: str
    line: int
    text: str


def mistakes(program: str) -> Iterator[Mistake]:
    lines = program.split("\n")
    for index, line in enumerate(lines):
        for kind, pattern, instead in SLIPS:
            for found in re.finditer(pattern, line):
                changed = line[: found.start()] + found.expand(instead) + line[found.end() :]
                text = "\n".join([*lines[:index], changed, *lines[index + 1 :]])
                if _compiles(text):
                    yield Mistake(kind, index + 1, text)


def _compiles(text: str) -> bool:
    try:
        compile(text, "", "exec")
    except SyntaxError:
        return False
    return True
