"""What there is to build: three topics, each in three rounds."""

from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import chain, permutations, product
from typing import NamedTuple

from hetmany.homework.assignment import Task
from hetmany.text.language import Message, message
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import paragraphs

SIZE = 4  # of the board that is shown: the smallest that has a solution and needs a backtrack
INDENT = "    "


class Piece(NamedTuple):
    """One line of a puzzle. No two of a round have the same text."""

    text: str
    indent: int = 0  # in levels

    @property
    def code(self) -> str:
        return INDENT * self.indent + self.text

    @property
    def opens_block(self) -> bool:
        return self.text.endswith(":")

    @property
    def is_heading(self) -> bool:
        return self.text.startswith("def ")


Pieces = tuple[Piece, ...]


class Topic(NamedTuple):
    """A part of the program, with the rest of that program around it."""

    title: Message
    goal: Message
    task: Task
    above: tuple[str, ...]
    below: tuple[str, ...]
    answers: tuple[Pieces, ...]  # for the hints. No verdict looks at them.
    look_alikes: tuple[tuple[str, str], ...]  # a right line, and a beginner's version of it
    fixed: int = 0  # how many of its first lines are given
    carried_over: tuple[str, ...] = ()  # lines that stand in place at first, in its first round

    @property
    def deepest_indent(self) -> int:
        """Enough for each block of a function to stand inside the one before."""
        return 1 + sum(piece.opens_block and not piece.is_heading for piece in self.answers[0])

    def program(self, pieces: Pieces) -> str:
        """The whole program, with these lines in this topic's place."""
        return "\n".join((*self.above, *(piece.code for piece in pieces), *self.below, ""))


class Stage(Enum):
    """What a round asks for."""

    ORDER = message("Put the lines in order. Their indents are given.")
    INDENT = message("Put the lines in order, and indent them.")
    CHOOSE = message("Build it again, and leave out the lines with a mistake.")


class Round(NamedTuple):
    topic: Topic
    stage: Stage


def pieces_of(lines: Iterable[str]) -> Pieces:
    return tuple(Piece(line.strip(), line.index(line.strip()) // len(INDENT)) for line in lines)


def _in_any_order(*functions: list[str]) -> Iterator[Pieces]:
    """These functions in every order, and with their own lines in every order."""
    forms = [[(heading, *each) for each in permutations(body)] for heading, *body in functions]
    for order in permutations(forms):
        for chosen in product(*order):
            yield pieces_of(chain(*chosen))


(_size, *_arrays), _test, _placing, _lifting, _search, _main = paragraphs(BY_COLUMNS)
_start = (f"N = {SIZE}", *_arrays)
_helpers = (*_test, *_placing, *_lifting)
_heading, _loop, _if_safe, _place, _go_on, _succeed, _lift, _give_up = _search
_last_column = ("    if k > N:", "        return 1")
_counter = "    ile = 0"
_counting = (_loop, _if_safe, _place, "            ile += probuj(k + 1)", _lift, "    return ile")

SEARCH = Topic(
    message("probuj"),
    message(
        "probuj(k) must place queens in column k and in those after it, and return True if that "
        "can be done."
    ),
    Task.ONE,
    above=(*_start, *_helpers),
    below=tuple(_main),
    answers=(pieces_of(_search),),
    look_alikes=(
        ("for w in range(1, N + 1):", "for w in range(1, N):"),
        ("if k == N or probuj(k + 1):", "if k == N or probuj(k):"),
        ("wymaz(w, k)", "wymaz(k, w)"),
    ),
    fixed=1,
)
HELPERS = Topic(
    message("three functions"),
    message(
        "probuj is ready. It needs dopuszczalny to test a square, zapisz to place a queen, and "
        "wymaz to take her off."
    ),
    Task.ONE,
    above=_start,
    below=(*_search, *_main),
    answers=tuple(_in_any_order(_test, _placing, _lifting)),
    look_alikes=(
        ("return a[w] and b[w + k] and c[w - k]", "return a[w] or b[w + k] or c[w - k]"),
        ("x[k] = w", "x[k] == w"),
        ("a[w] = b[w + k] = c[w - k] = False", "a[k] = b[w + k] = c[w - k] = False"),
        ("a[w] = b[w + k] = c[w - k] = True", "a[w] = b[w + k] = c[k - w] = True"),
    ),
)
COUNTING = Topic(
    message("counting"),
    message(
        "Now probuj(k) must return in how many ways the queens can be placed in column k and in "
        "those after it."
    ),
    Task.COUNT,
    above=(*_start, *_helpers),
    below=("print(probuj(1))",),
    answers=(
        pieces_of((_heading, *_last_column, _counter, *_counting)),
        pieces_of((_heading, _counter, *_last_column, *_counting)),
    ),
    look_alikes=(
        ("if k > N:", "if k == N:"),
        ("ile += probuj(k + 1)", "ile = probuj(k + 1)"),
        ("ile = 0", "ile = 1"),
    ),
    fixed=1,
    carried_over=tuple(line.strip() for line in (_loop, _if_safe, _place, _lift)),
)
TOPICS = (SEARCH, HELPERS, COUNTING)
ROUNDS = tuple(Round(topic, stage) for topic in TOPICS for stage in Stage)
