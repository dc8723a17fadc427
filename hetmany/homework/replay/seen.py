"""Causes that the record itself shows."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from hetmany.common.moment import Happening, Moment
from hetmany.homework.child.protocol import BOUND, Track
from hetmany.homework.program.syntax import calls, header
from hetmany.homework.replay.finding.choice import FoundBoard
from hetmany.homework.replay.finding.reading import Form
from hetmany.homework.replay.finding.tree import SearchTree
from hetmany.homework.replay.lines import Lines
from hetmany.homework.replay.search import Search
from hetmany.homework.results import Cause, Fault, FaultKind
from hetmany.text.language import message

LONGEST_LOOK = 600  # moments between two moves
STAYS = message("This test runs, and yet the attacked queen {square} stays.")
ACCEPTS = message("{call} returns {value}, in spite of the attack.")
REFUSES = message("{call} returns {value}, though that square is safe.")
_LISTS = r"[\[({].*[\])}]"


def seen(search: Search, fault: Fault, lines: Lines) -> Iterator[Cause]:
    """The lines at which the fault can be seen to come about, the likeliest first."""
    tests = _tests(search.facts.tree)
    if fault.attack:
        yield from _letting_through(tests, search.board, lines, fault)
        return
    if search.has_ended and search.is_followed:
        yield from _not_put_back(search.run.tracks, search.board, lines)
    if fault.kind is FaultKind.SKIPPED:
        yield from _refusing(tests, search.board, lines, fault)


def _letting_through(tests: set[int], board: FoundBoard, lines: Lines, fault: Fault) -> list[Cause]:
    """The tests that ran for the attacked queen: before she was placed, or just after."""
    assert fault.square
    square, placed = board.name_of(fault.square), lines.moment_of(fault.step)
    places, boundary = range(lines.moment_of(fault.step - 1), placed)[::-1], Happening.CALL
    if fault.kind is FaultKind.WRONG_SOLUTION or _tests_after_placing(board.tree):
        is_last = fault.step >= len(board.tree.steps)
        end = len(lines) if is_last else lines.moment_of(fault.step + 1)
        places, boundary = range(placed, end), Happening.RETURN
    moments = {i: lines[i] for i in places[:LONGEST_LOOK] if not lines.follows_gap(i)}
    found: dict[int, Cause] = {}
    for place, moment in moments.items():
        if moment.line in tests and moment.happening is not Happening.CALL:
            text = STAYS.about(square=square)
            if answer := _answer(moments, place):
                text = ACCEPTS.about(call=_call(answer), value=answer.returned)
            found.setdefault(moment.line, Cause(moment.line, text, place))
        if found and moment.happening is boundary:  # any other call is about another square
            break
    return list(found.values())


def _tests_after_placing(tree: SearchTree) -> bool:
    """Then it tries every square in turn, and leaves none out."""
    rows = (sorted(squares) for squares in islice(tree.children.values(), 100) if squares)
    has_gaps = any(sum(row[-1]) - sum(row[0]) >= len(row) for row in rows)
    is_refused = any(not ok and node not in tree.children for node, ok in enumerate(tree.peaceful))
    return tree.form is Form.WHOLE or (
        is_refused and not has_gaps and len(tree.parent) > tree.n + 1
    )


def _answer(moments: dict[int, Moment], place: int) -> Moment | None:
    """The moment at which the function with this test returns True or False."""
    for later in (moments[i] for i in sorted(moments) if i >= place):
        if later.happening is Happening.RETURN and len(later.stack) == len(moments[place].stack):
            return later if later.returned in ("True", "False") else None
    return None


def _call(moment: Moment) -> str:
    """With no list among its arguments, which would fill the sentence."""
    call = moment.stack[-1]
    return f"{call.function}({re.sub(_LISTS, '…', call.arguments)[:40]})"


def _refusing(tests: set[int], board: FoundBoard, lines: Lines, fault: Fault) -> Iterator[Cause]:
    """The call that was asked about the safe square, and the test after which it returned."""
    assert fault.square
    _, first_row, first_column = board.tree.numbering
    own = {str(fault.square.row - 1 + first_row), str(fault.square.column - 1 + first_column)}
    start, latest = lines.moment_of(fault.step), None
    for place in range(start, lines.unbroken)[:LONGEST_LOOK]:
        moment = lines[place]
        if lines.moves_by(place) > fault.step:
            return
        latest = place if moment.line in tests else latest
        is_asked = own <= set(re.findall(r"\d+", _call(moment).partition("(")[2]))
        if latest and is_asked and moment.returned in ("True", "False"):
            text = REFUSES.about(call=_call(moment), value=moment.returned)
            yield Cause(lines[latest].line, text, latest)
            return


def _not_put_back(tracks: Sequence[Track], board: FoundBoard, lines: Lines) -> Iterator[Cause]:
    """After a search that has gone all the way back, its flags should be as they began."""
    flags = [each for each in tracks if each is not board.track and _holds_flags(each)]
    restored = [each for each in flags if each.changes[0].contents == each.changes[-1].contents]
    undoing = [each.changes[-1] for each in restored if len(each.changes) > 2]
    for track in (each for each in flags if undoing and each not in restored):
        text = message(
            "Going back does not restore {name}: it ends otherwise than it began.", name=track.name
        )
        for change in (track.changes[-1], *undoing):
            moment = lines.moment_at(change.clock) if lines.reaches(change.clock) else None
            yield Cause(change.line, text, moment)


def _holds_flags(track: Track) -> bool:
    """A set, or a list of two values, that is made once and then changed in place."""
    if len(track.changes) < 2 or any(change.how == BOUND for change in track.changes[1:200]):
        return False
    values = {item for change in track.changes[:200] for item in change.contents}
    return type(track.changes[0].contents) is frozenset or len(values) == 2


def _tests(tree: ast.Module) -> set[int]:
    """The lines that look at other queens: in a condition, with a subscript, `in` or abs()."""
    found: set[int] = set()
    for statement in (node for node in ast.walk(tree) if isinstance(node, ast.stmt)):
        parts = list(header(statement))
        decides = any(isinstance(p, ast.If | ast.Compare | ast.BoolOp) for p in parts)
        looks = (ast.Subscript, ast.In, ast.NotIn, ast.comprehension, ast.Sub)
        is_looking = any(isinstance(p, looks) or calls(p, "abs") for p in parts)
        if decides and is_looking and type(statement) is not ast.Expr:
            found |= {part.lineno for part in parts if isinstance(part, ast.stmt | ast.Compare)}
    return found
