"""The numbers in a program's text, and which of them is its N."""

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hetmany.homework.program.syntax import calls, name_of
from solver import MAX_N

LARGEST_SETTING = 1000
USUAL_SIZES = range(4, MAX_N + 1)  # a smaller number is more often something else
LOOPED_SIZES = range(4, 16)  # as in range(8); a longer loop is more often something else
_SIZE_NAME = re.compile(
    r"n|(?!.*(cell|pol[ae]|square|tile|win|okn|font|screen|pop|pix|max|min))"
    r".*(size|rozmiar|queens|hetman|bok|wymiar|dim).*",
    re.IGNORECASE,
)


class Numbers(NamedTuple):
    """The small whole numbers that a program has in its text, or is given."""

    every: frozenset[int]
    settings: frozenset[int]  # those that could set the size, as in N = 8 or solve(8)
    limits: frozenset[int]  # those that could say how many solutions are wanted
    size: int | None  # the one that seems to be its N
    is_size_sure: bool  # it was given to the program, or the text calls it N or a size
    has_own_size: bool  # the text names a size, whatever the program is given

    def told(self, n: int | None) -> "Numbers":
        """The same, once we have set the program to this size."""
        if n is None:
            return self
        return self._replace(
            every=self.every | {n}, settings=self.settings | {n}, size=n, is_size_sure=True
        )


def is_size_name(name: str) -> bool:
    return bool(_SIZE_NAME.fullmatch(name))


def numbers_in(nodes: Sequence[ast.AST], given: Iterable[str] = ()) -> Numbers:
    """`given` are the arguments and the answers that the program reads."""
    typed = {int(word) for each in given for word in re.findall(r"\b\d{1,3}\b", each)} - {0}
    settings = _values(settings_in(nodes)) | typed
    called_n = _assigned(nodes, lambda name: name in ("n", "N"))
    named = _assigned(nodes, is_size_name)
    sure = _lone([called_n - {1}, typed, named - called_n])
    return Numbers(
        every=frozenset(_values(nodes) | _loop_ends_from_one(nodes) | typed),
        settings=frozenset(settings),
        limits=frozenset(_bounds(nodes) | settings),
        size=sure or _likely_size(nodes, settings, called_n),
        is_size_sure=sure is not None,
        has_own_size=any(n >= USUAL_SIZES.start for n in named),
    )


def settings_in(nodes: Sequence[ast.AST]) -> list[ast.AST]:
    """What is assigned, is a default, or is passed to one of the program's own functions."""
    own = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    values = (value for node in nodes for value in _set_by(node, own))
    return [each for value in values for each in _either(value)]


def _set_by(node: ast.AST, own_functions: list[str]) -> Sequence[ast.AST]:
    if isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword) and node.value:
        return getattr(node.value, "elts", [node.value])[:2]  # as in N, count = 8, 0
    if isinstance(node, ast.arguments):
        return node.defaults
    return node.args if isinstance(node, ast.Call) and calls(node, *own_functions) else ()


def _either(value: ast.AST) -> list[ast.AST]:
    """The 8 in `int(sys.argv[1]) if len(sys.argv) > 1 else 8` is assigned too."""
    return [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]


def _likely_size(nodes: Sequence[ast.AST], settings: set[int], called_n: set[int]) -> int | None:
    """The only number that could be N, in a program that doesn't name it."""
    usual = settings.intersection(USUAL_SIZES)
    ends = _values(args[0] for args in _ranges(nodes) if len(args) == 1)
    looped = ends.intersection(LOOPED_SIZES)
    return _lone([usual, usual | looped, called_n, settings.intersection(range(2, MAX_N + 1))])


def _lone(choices: Iterable[set[int]]) -> int | None:
    """The number in the first set that has just one."""
    return next((min(numbers) for numbers in choices if len(numbers) == 1), None)


def _assigned(nodes: Sequence[ast.AST], is_wanted: Callable[[str], bool]) -> set[int]:
    stores = (node for node in nodes if isinstance(node, ast.Assign))
    wanted = (store.value for store in stores if is_wanted(name_of(store.targets[0])))
    return _values(each for value in wanted for each in _either(value))


def _ranges(nodes: Sequence[ast.AST]) -> list[list[ast.expr]]:
    return [node.args for node in nodes if isinstance(node, ast.Call) and calls(node, "range")]


def _loop_ends_from_one(nodes: Sequence[ast.AST]) -> set[int]:
    """The 8 that range(1, 9) stands for."""
    pairs = (args for args in _ranges(nodes) if len(args) == 2)
    stops = _values(stop for start, stop in pairs if _values([start]) == {1})
    return {stop - 1 for stop in stops} - {0}


def _bounds(nodes: Sequence[ast.AST]) -> set[int]:
    cuts = (n for n in nodes if isinstance(n, ast.Compare | ast.Slice) or calls(n, "islice"))
    return _values(part for cut in cuts for part in ast.iter_child_nodes(cut))


def _values(nodes: Iterable[ast.AST]) -> set[int]:
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {value for value in values if type(value) is int and 1 <= value <= LARGEST_SETTING}
