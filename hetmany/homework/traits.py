"""What a program's text shows, before it is run."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hetmany.homework.replay import FUNCTIONS
from hetmany.homework.running.statements import calls, header, name_of
from solver import MAX_N

LARGEST_SETTING = 1000
CLOCKS = ("time", "perf_counter", "monotonic", "now")
DRAWS = ("random", "randint", "randrange", "choice", "choices", "sample", "shuffle", "permutation")
HARMLESS_MODULES = {
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "datetime", "enum"),
    *("functools", "heapq", "itertools", "math", "numpy", "operator", "pprint", "random", "re"),
    *("statistics", "string", "sys", "textwrap", "time", "timeit", "typing"),
}
_REPEATS = (ast.For, ast.While, ast.comprehension, ast.FunctionDef)
_REACHES_OUT = re.compile(r"open|exec|eval|__import__|modules|save.*|tofile|dump|memmap|screen")
_SIZE_NAME = re.compile(
    r"(?!.*(cell|pol[ae]|square|tile|win|okn|font|screen|pop|pix|max|min))"
    r".*(size|rozmiar|queens|hetman|bok|wymiar|dim).*",
    re.IGNORECASE,
)
_ASKS_FOR_N = re.compile(
    r"(?i)\bn\b|size|rozmiar|wymiar|wielko|\bbok|dimension|queens|hetman[oó]w|kr[oó]lowych"
    r"|(number of|liczb[aeę]|ile|ilość) (rows|wierszy)"
)
_ASKS_FOR_MORE = re.compile(
    r"(?i)kolumn[aeęy]|\bcol(umn)?\b|pierwsz|first|pozycj|position|kt[oó]r|which|popula|\by/n|t/n"
    r"|rozwi[aą]za[nń]\b|many solutions|of solutions|opcj|option|choice|wyb[oó]r"
)
_MAKES_NUMBERS = ("int", "float", "eval", "map", "split", "ord", "literal_eval")


class Role(Enum):
    SIZE = auto()  # plainly N
    NUMBER = auto()  # some other number, or N without saying so
    CHOICE = auto()  # a text that the program compares with something
    TEXT = auto()  # such as a name
    PAUSE = auto()  # the answer is thrown away


class Question(NamedTuple):
    lines: range
    role: Role
    names: frozenset[str]  # that hold the answer


class Traits(NamedTuple):
    numbers: frozenset[int]  # every small number in its text or its input
    settings: frozenset[int]  # those that could set the size, as in N = 8 or solve(8)
    size: int | None  # the one that does
    has_own_size: bool  # in its text, whatever it was given
    is_size_named: bool  # and not merely the only number that could
    limits: frozenset[int]  # those that could say how many solutions are wanted
    typed_in: frozenset[tuple[int, ...]]  # lists of numbers that stand in its text
    enumerates: bool  # it calls permutations() or the like
    is_random: bool  # it draws lots, or loops until the clock says so
    is_self_contained: bool  # it touches no file, process or window
    decides: bool  # it has the conditions and loops that any search needs
    has_functions: bool
    reads_arguments: bool
    is_about_queens: bool  # it names them, or works out diagonals
    names_symmetry: bool
    questions: tuple[Question, ...]  # in its main file
    lesson_functions: tuple[str, ...]  # the four as it spells them, or ""; none for other programs

    @property
    def may_rerun(self) -> bool:
        """Would another run go the same way, and do no harm?"""
        return self.is_self_contained and not self.is_random

    def at(self, n: int | None) -> "Traits":
        """Once we have set it to this size."""
        return self._replace(size=n, is_size_named=True) if n else self

    def lines_asking(self, *roles: Role) -> frozenset[int]:
        return frozenset(line for q in self.questions if q.role in roles for line in q.lines)


def traits_of(trees: Sequence[ast.Module], text: str, given: Iterable[str] = ()) -> Traits:
    """`given` are the arguments and the answers that the program read."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    own = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    typed = {int(word) for each in given for word in re.findall(r"\b\d{1,3}\b", each)} - {0}
    settings = _numbers(settings_in(nodes)) | typed
    stores = (node for node in nodes if isinstance(node, ast.Assign))
    assigned = [(name_of(a.targets[0]), value) for a in stores for value in _either(a.value)]
    called_n = _numbers(value for name, value in assigned if name in ("n", "N"))
    named = _numbers(value for name, value in assigned if _SIZE_NAME.fullmatch(name))
    ranges = [node.args for node in nodes if isinstance(node, ast.Call) and calls(node, "range")]
    from_one = _numbers(args[1] for args in ranges if len(args) == 2 and _numbers(args[:1]) == {1})
    ends = _numbers(args[0] for args in ranges if len(args) == 1)
    fitting = {n for n in settings if 1 < n <= MAX_N}
    large, looped = fitting - {2, 3}, {n for n in ends if 3 < n < 16}
    sizes = called_n - {1}, typed, named, large, large | looped, called_n, fitting  # surest first
    bounds = (n for n in nodes if isinstance(n, ast.Compare | ast.Slice) or calls(n, "islice"))
    lists = (node.elts for node in nodes if isinstance(node, ast.List | ast.Tuple))
    return Traits(
        numbers=frozenset(_numbers(nodes) | {stop - 1 for stop in from_one if stop > 1} | typed),
        settings=frozenset(settings),
        size=next((min(found) for found in sizes if len(found) == 1), None),
        has_own_size=any(n > 3 for n in called_n | named),
        is_size_named=any(len(found) == 1 for found in sizes[:3]),
        questions=tuple(_questions(list(ast.walk(trees[0])))),
        lesson_functions=_lesson_functions(trees[0]),
        limits=frozenset(_numbers(p for n in bounds for p in ast.iter_child_nodes(n)) | settings),
        typed_in=frozenset(tuple(getattr(item, "value", 0) for item in each) for each in lists),
        enumerates=any(calls(node, "permutations", "product", "combinations") for node in nodes),
        is_random=any(_is_chancy(node, own) for node in nodes),
        is_self_contained=not any(map(_reaches_out, nodes)),
        decides=any(isinstance(node, ast.Compare | ast.If) for node in nodes)
        and any(isinstance(node, _REPEATS) for node in nodes),
        has_functions=bool(own),
        reads_arguments=bool(re.search(r"\bargv\b|argparse", text)),
        is_about_queens=bool(re.search("(?i)queen|hetman|kr[oó]low", text))
        or _has_diagonals(nodes),
        names_symmetry=bool(
            re.search("(?i)symm?etr|fundament|podstawow|obr[oó]t|rotat|uniq|unikal|distinct", text)
        ),
    )


def settings_in(nodes: Sequence[ast.AST]) -> list[ast.AST]:
    """What is assigned, is a default, or is passed to one of the program's own functions."""
    own = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    values: list[ast.AST | None] = []
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword):
            values += getattr(node.value, "elts", [node.value])[:2]  # as in N, count = 8, 0
        elif isinstance(node, ast.arguments):
            values += node.defaults
        elif isinstance(node, ast.Call) and calls(node, *own):
            values += node.args
    return [each for value in values if value for each in _either(value)]


def _lesson_functions(tree: ast.Module) -> tuple[str, ...]:
    """A lone zapisz more likely saves a file."""
    names = (node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    spelt = {name.lower().replace("ó", "o").replace("ż", "z"): name for name in names}
    found = tuple(spelt.get(name, "") for name in FUNCTIONS)
    return found if spelt.keys() & set(FUNCTIONS) - {"zapisz"} else ()


def _either(value: ast.AST) -> list[ast.AST]:
    """The 8 in `int(sys.argv[1]) if len(sys.argv) > 1 else 8` is assigned too."""
    return [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]


def _numbers(nodes: Iterable[ast.AST]) -> set[int]:
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {value for value in values if type(value) is int and 1 <= value <= LARGEST_SETTING}


def _has_diagonals(nodes: Sequence[ast.AST]) -> bool:
    """abs(a - b), both a + b and a - b, or masks of bits."""
    operations = [node for node in nodes if isinstance(node, ast.BinOp)]
    kinds = {type(node.op) for node in operations if not isinstance(node.right, ast.Constant)}
    has_distance = ast.Sub in kinds and any(calls(node, "abs", "fabs") for node in nodes)
    return has_distance or {ast.Add, ast.Sub} <= kinds or {ast.BitAnd, ast.BitOr} <= kinds


def _is_chancy(node: ast.AST, own_functions: list[str]) -> bool:
    if isinstance(node, ast.While):
        return any(calls(part, *CLOCKS) for part in ast.walk(node))
    return calls(node, *DRAWS) and not calls(node, *own_functions)


def _reaches_out(node: ast.AST) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        modules = [getattr(node, "module", None) or alias.name for alias in node.names]
        if not HARMLESS_MODULES.issuperset(module.partition(".")[0] for module in modules):
            return True
    return bool(_REACHES_OUT.fullmatch(node.name if isinstance(node, ast.alias) else name_of(node)))


def _questions(nodes: Sequence[ast.AST]) -> Iterator[Question]:
    """What each input() asks for."""
    if not any(calls(node, "input") for node in nodes):
        return
    numeric = _names(node for node in nodes if calls(node, *_MAKES_NUMBERS))
    compared = _names(n for n in nodes if isinstance(n, ast.Compare | ast.Subscript | ast.Match))
    for statement in (node for node in nodes if isinstance(node, ast.stmt)):
        parts = list(header(statement))
        for call in (part for part in parts if isinstance(part, ast.Call) and calls(part, "input")):
            names, prompt = _names(getattr(statement, "targets", ())), ast.unparse(call)[5:]
            is_number = names & numeric or any(calls(part, *_MAKES_NUMBERS) for part in parts)
            is_n = any(name in "nN" or _SIZE_NAME.fullmatch(name) for name in names - {"self"})
            is_n = is_n or bool(is_number and _ASKS_FOR_N.search(prompt.replace("\\n", " ")))
            if getattr(statement, "value", None) is call and isinstance(statement, ast.Expr):
                role = Role.PAUSE
            elif is_n and len(names - {"self"}) < 2 and not _ASKS_FOR_MORE.search(prompt):
                role = Role.SIZE
            elif is_number:
                role = Role.NUMBER
            else:
                role = Role.TEXT if names and not names & compared else Role.CHOICE
            yield Question(range(call.lineno, (call.end_lineno or 0) + 1), role, names)


def _names(nodes: Iterable[ast.AST]) -> frozenset[str]:
    return frozenset(name_of(each) for node in nodes for each in ast.walk(node)) - {""}
