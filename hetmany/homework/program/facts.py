"""What a program's text shows, before it is run. It is parsed once, here."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hetmany.homework.assignment import FUNCTIONS, Setup
from hetmany.homework.program import libraries
from hetmany.homework.program.libraries import Drawing
from hetmany.homework.program.questions import InputCall, Purpose, questions_in
from hetmany.homework.program.sizes import Numbers, numbers_in
from hetmany.homework.program.source import Source
from hetmany.homework.program.syntax import calls, parsed

CLOCKS = ("time", "perf_counter", "monotonic", "now", "get_ticks")
DRAWS = ("random", "randint", "randrange", "choice", "choices", "sample", "shuffle", "permutation")
_REPEATS = (ast.For, ast.While, ast.comprehension, ast.FunctionDef)


@dataclass(frozen=True)
class Facts:
    """Each fact is worked out when it is first asked for."""

    source: Source
    setup: Setup
    modules: Sequence[str] = ()  # the text of each of the pupil's own modules that it imports

    @cached_property
    def tree(self) -> ast.Module:
        return parsed(self.source.text)

    @cached_property
    def own_nodes(self) -> list[ast.AST]:
        """Those of the main file."""
        return list(ast.walk(self.tree))

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Those of the main file and of its modules."""
        return self.own_nodes + [node for text in self.modules for node in ast.walk(parsed(text))]

    @cached_property
    def text(self) -> str:
        return "\n".join([self.source.text, *self.modules])

    @cached_property
    def numbers(self) -> Numbers:
        answers = self.setup.answers if self.reads_input else ()
        return numbers_in(self.nodes, (*self.setup.arguments, *answers))

    @cached_property
    def questions(self) -> tuple[InputCall, ...]:
        return tuple(questions_in(self.own_nodes))

    def lines_asking(self, purpose: Purpose) -> frozenset[int]:
        asking = (each for each in self.questions if each.purpose is purpose)
        return frozenset(line for each in asking for line in each.lines)

    @cached_property
    def reads_input(self) -> bool:
        """May it read a number or a choice from its input?"""
        unread = self.lines_asking(Purpose.PAUSE) | self.lines_asking(Purpose.TEXT)
        asking = sum(calls(node, "input") for node in self.nodes)
        harmless = sum(each.lines.start in unread for each in self.questions)
        return asking > harmless or bool(re.search(r"\bstdin\b|\bopen\(0\b", self.text))

    @cached_property
    def reads_arguments(self) -> bool:
        return bool(re.search(r"\bargv\b|argparse", self.text))

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in self.nodes if isinstance(node, ast.FunctionDef)]

    @cached_property
    def lesson_functions(self) -> tuple[ast.FunctionDef | None, ...]:
        """The four, however they are spelt. A lone zapisz more likely saves a file."""
        by_name = {_plain_name(node.name): node for node in reversed(self.functions)}
        by_name |= {_plain_name(node.name): node for node in self.functions if self.is_own(node)}
        if by_name.keys() & set(FUNCTIONS) <= {"zapisz"}:
            return ()
        return tuple(by_name.get(name) for name in FUNCTIONS)

    def is_own(self, function: ast.FunctionDef) -> bool:
        """Is it in the main file?"""
        return not self.modules or function in self.own_nodes

    @cached_property
    def imports(self) -> set[str]:
        return libraries.imported(self.nodes)

    @cached_property
    def drawing(self) -> Drawing | None:
        return libraries.drawing_of(self.tree, self.nodes, self.imports)

    @cached_property
    def hidden_library(self) -> str | None:
        return libraries.hidden_library(self.source.name, self.imports)

    @cached_property
    def is_self_contained(self) -> bool:
        return not self.hidden_library and libraries.is_self_contained(self.nodes, self.imports)

    @cached_property
    def is_random(self) -> bool:
        """Does it draw lots, or loop until the clock says so?"""
        draws = set(DRAWS) - {node.name for node in self.functions}
        loops = (node for node in self.nodes if isinstance(node, ast.While))
        is_timed = any(calls(part, *CLOCKS) for loop in loops for part in ast.walk(loop))
        return is_timed or any(calls(node, *draws) for node in self.nodes)

    @property
    def may_rerun(self) -> bool:
        """Would another run go the same way, and do no harm?"""
        return self.is_self_contained and not self.is_random

    @cached_property
    def enumerates(self) -> bool:
        return any(calls(node, "permutations", "product", "combinations") for node in self.nodes)

    @cached_property
    def recursive_functions(self) -> frozenset[str]:
        return frozenset(
            each.name
            for each in self.functions
            if any(calls(part, each.name) for part in ast.walk(each))
        )

    @cached_property
    def decides(self) -> bool:
        """Has it the conditions and loops that any search needs?"""
        has_condition = any(isinstance(node, ast.Compare | ast.If) for node in self.nodes)
        return has_condition and any(isinstance(node, _REPEATS) for node in self.nodes)

    @cached_property
    def typed_lists(self) -> frozenset[tuple[object, ...]]:
        """The lists that stand written out in its text."""
        lists = (node.elts for node in self.nodes if isinstance(node, ast.List | ast.Tuple))
        return frozenset(tuple(map(_constant, items)) for items in lists)

    @cached_property
    def is_about_queens(self) -> bool:
        """Does it name them, or work out diagonals?"""
        is_named = re.search("(?i)queen|hetman|kr[oó]low", self.text)
        return bool(is_named or self.lesson_functions) or _has_diagonals(self.nodes)

    @cached_property
    def goes_by_columns(self) -> bool:
        """Does it say, as the lesson does with `x[k] = w`, that its list holds rows?"""
        return bool(re.search(r"(?m)^\s*\w+\[(k|kol\w*|col\w*)\] *= *(w|wiersz|row)\b", self.text))

    @cached_property
    def names_symmetry(self) -> bool:
        words = "(?i)symm?etr|fundament|podstawow|obr[oó]t|rotat|uniq|unikal|distinct"
        return bool(re.search(words, self.text))


def _plain_name(name: str) -> str:
    return name.lower().replace("ó", "o").replace("ż", "z")


def _constant(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _has_diagonals(nodes: Sequence[ast.AST]) -> bool:
    """Has it abs(a - b), both a + b and a - b, or masks of bits?"""
    operations = [node for node in nodes if isinstance(node, ast.BinOp)]
    kinds = {type(node.op) for node in operations if not isinstance(node.right, ast.Constant)}
    has_distance = ast.Sub in kinds and any(calls(node, "abs", "fabs") for node in nodes)
    return has_distance or {ast.Add, ast.Sub} <= kinds or {ast.BitAnd, ast.BitOr} <= kinds
