"""Set a program to another N: by its input, by its argument, or by the one number in its text."""

import ast
from collections.abc import Sequence

from hetmany.homework.program.facts import Facts
from hetmany.homework.program.questions import Purpose
from hetmany.homework.program.sizes import settings_in
from hetmany.homework.program.version import Version

COMMON_NUMBERS = {0, 1, 2, 3, 4}  # any program has these, whatever its N
FEWEST_NESTED_LOOPS = 4  # in a program with a loop for each row


def own_version(facts: Facts) -> Version:
    return Version(facts.source.text, facts.setup.answers, facts.setup.arguments)


def given_on_input(facts: Facts, old: int | None, new: int) -> Version:
    """The program as it is, with the new N in the place of the old one among its answers."""
    own = own_version(facts)
    answers = _swapped(own.answers, old, new) if own.answers[1:] else (str(new),)
    return own._replace(answers=answers, n=new)


def resized(facts: Facts, old: int, new: int, is_asked_for: bool = False) -> Version | None:
    """The program set from one N to another; None where that can't be done with confidence."""
    own = own_version(facts)
    if facts.reads_arguments and str(old) in own.arguments:
        return own._replace(arguments=_swapped(own.arguments, old, new), n=new)
    settings = [node for node in settings_in(facts.own_nodes) if _is_number(node, old)]
    is_read = facts.reads_input and str(old) in map(str.strip, own.answers)
    if facts.lines_asking(Purpose.SIZE) or (is_read and not settings):
        return given_on_input(facts, old, new)
    if not _sets_size_alone(settings, facts, old, is_asked_for):
        return None
    return own._replace(text=_rewritten(own.text, settings, new), n=new)


def _swapped(words: tuple[str, ...], old: int | None, new: int) -> tuple[str, ...]:
    return tuple(str(new) if word.strip() == str(old) else word for word in words)


def _is_number(node: ast.AST, number: int) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int and node.value == number


def _sets_size_alone(settings: list[ast.AST], facts: Facts, n: int, is_asked_for: bool) -> bool:
    """Is N set by these numbers and by nothing else?

    A range(8) or [0] * 9 elsewhere would stay as it is, and the program would be blamed for it.
    """
    if not settings or _depth_of_loops(facts.tree) >= max(n, FEWEST_NESTED_LOOPS):
        return False
    if len(settings) > 1 and n in COMMON_NUMBERS - {4}:  # N = 1, and probuj(1)
        return False
    return _other_numbers(facts.own_nodes, settings).isdisjoint(_tied_to(n, is_asked_for))


def _tied_to(n: int, is_asked_for: bool) -> set[int]:
    """The numbers that may stand for N: a list's length, a diagonal's, a mask of bits."""
    tied = {n - 1, n + 1, 2 * n - 1, 2 * n, 2 * n + 1, n * n, 2**n - 1}
    if not is_asked_for:  # there is more reason for care
        tied |= {n - 2, n + 2, 2 * n - 2, 2 * n + 2, n * n - 1, n * (n - 1) // 2}
    itself = {n} if n > 2 else set()
    return (tied - COMMON_NUMBERS) | itself


def _other_numbers(nodes: Sequence[ast.AST], settings: list[ast.AST]) -> set[object]:
    """The rest of its numbers, and the lengths of the lists that it writes out."""
    constants = (n for n in nodes if isinstance(n, ast.Constant) and n not in settings)
    lengths = (len(n.elts) for n in nodes if isinstance(n, ast.List | ast.Tuple))
    return {n.value for n in constants if type(n.value) is int} | (set(lengths) - {1, 2, 3})


def _depth_of_loops(node: ast.AST) -> int:
    inner = max(map(_depth_of_loops, ast.iter_child_nodes(node)), default=0)
    return inner + isinstance(node, ast.For)


def _rewritten(text: str, settings: list[ast.AST], new: int) -> str:
    lines = [line.encode() for line in text.split("\n")]  # the tree counts in bytes
    numbers = (node for node in settings if isinstance(node, ast.Constant))
    for node in sorted(numbers, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + b"%d" % new + line[node.end_col_offset :]
    return b"\n".join(lines).decode()
