"""Causes that the record itself shows: a test that answers wrongly, or a flag left as it was."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice

from hetmany.common.moment import Happening, Moment
from hetmany.homework.child.protocol import BOUND, Track
from hetmany.homework.program.syntax import calls, header
from hetmany.homework.replay.finding.choice import FoundBoard
from hetmany.homework.replay.finding.history import Form
from hetmany.homework.replay.finding.tree import SearchTree
from hetmany.homework.replay.lines import Lines
from hetmany.homework.replay.search import Search
from hetmany.homework.results import Cause, Fault, FaultKind
from hetmany.text.language import message
from solver import Square

MOST_MOMENTS = 600  # looked through, between two moves
SAMPLE_POSITIONS = 100  # enough to show whether a search leaves squares out
SAMPLE_CHANGES = 200  # enough to show whether a list holds flags
LONGEST_ARGUMENTS = 40  # letters, in a sentence
ANSWERS = ("True", "False")
STAYS = message("This test runs, and yet the attacked queen {square} stays.")
ACCEPTS = message("{call} returns {value}, in spite of the attack.")
REFUSES = message("{call} returns {value}, though that square is safe.")
NOT_RESTORED = message("Going back does not restore {name}: it ends otherwise than it began.")
_BRACKETED = r"[\[({].*[\])}]"
_DECIDING = (ast.If, ast.Compare, ast.BoolOp)
_LOOKING = (ast.Subscript, ast.In, ast.NotIn, ast.comprehension, ast.Sub)


def seen(search: Search, fault: Fault, lines: Lines) -> Iterator[Cause]:
    """The lines at which the fault can be seen to come about, the likeliest first."""
    tests = _test_lines(search.facts.tree)
    if fault.attack:
        yield from _tests_that_accept(tests, search.board, lines, fault)
        return
    if search.has_ended and search.is_followed:
        yield from _flags_not_restored(search.run.tracks, search.board, lines)
    if fault.kind is FaultKind.SKIPPED:
        yield from _test_that_refuses(tests, search.board, lines, fault)


def _test_lines(tree: ast.Module) -> set[int]:
    """The lines that may test a square."""
    found: set[int] = set()
    for statement in ast.walk(tree):
        if isinstance(statement, ast.stmt) and _is_test(statement):
            parts = header(statement)
            found |= {part.lineno for part in parts if isinstance(part, ast.stmt | ast.Compare)}
    return found


def _is_test(statement: ast.stmt) -> bool:
    """Has it a condition that looks at other queens: by a subscript, `in`, a minus or abs()?"""
    parts = list(header(statement))
    decides = any(isinstance(part, _DECIDING) for part in parts)
    looks = any(isinstance(part, _LOOKING) or calls(part, "abs") for part in parts)
    return decides and looks and not isinstance(statement, ast.Expr)  # such as a print


def _tests_that_accept(
    tests: set[int], board: FoundBoard, lines: Lines, fault: Fault
) -> list[Cause]:
    """The tests that ran for the attacked queen, the nearest to her placing first."""
    assert fault.square
    places, boundary = _where_she_is_tested(board.tree, lines, fault)
    moments = {place: lines[place] for place in places[:MOST_MOMENTS] if place < lines.gap_at}
    found: dict[int, Cause] = {}
    for place, moment in moments.items():
        is_test = moment.line in tests and moment.happening is not Happening.CALL
        if is_test and moment.line not in found:
            text = STAYS.about(square=board.name_of(fault.square))
            if answer := _answer_after(place, moments):
                text = ACCEPTS.about(call=_call_at(answer), value=answer.returned)
            found[moment.line] = Cause(moment.line, text, place)
        if found and moment.happening is boundary:  # any other call is about another square
            break
    return list(found.values())


def _where_she_is_tested(tree: SearchTree, lines: Lines, fault: Fault) -> tuple[range, Happening]:
    """The moments from a queen's placing back to the move before, or else on to the next move;
    and what marks the edge of the testing function, going that way."""
    placed = lines.moment_of(fault.step)
    if fault.kind is FaultKind.WRONG_SOLUTION or _tests_after_placing(tree):
        is_last_move = fault.step >= len(tree.moves)
        end = len(lines) if is_last_move else lines.moment_of(fault.step + 1)
        return range(placed, end), Happening.RETURN
    return range(lines.moment_of(fault.step - 1), placed)[::-1], Happening.CALL


def _tests_after_placing(tree: SearchTree) -> bool:
    """Does it put a queen on every square in turn, and only then take the attacked ones off?"""
    if tree.form is Form.FULL_BOARDS:
        return True
    tried = islice(tree.children.values(), SAMPLE_POSITIONS)
    leaves_squares_out = any(_has_gap(sorted(squares)) for squares in tried if squares)
    attacked = (node for node, is_safe in enumerate(tree.is_safe) if not is_safe)
    takes_any_off = any(node not in tree.children for node in attacked)
    has_gone_back = len(tree.parent) > tree.n + 1  # one way down makes no more positions
    return takes_any_off and has_gone_back and not leaves_squares_out


def _has_gap(squares: list[Square]) -> bool:
    """Is a square missing between the first and the last of these, along a row or a column?"""
    first = squares[0]
    last = squares[-1]
    distance = (last.row - first.row) + (last.column - first.column)
    return distance >= len(squares)


def _answer_after(place: int, moments: dict[int, Moment]) -> Moment | None:
    """The moment at which the function that runs at this place returns, if with True or False."""
    depth = len(moments[place].stack)
    for later in (moments[each] for each in sorted(moments) if each >= place):
        if later.happening is Happening.RETURN and len(later.stack) == depth:
            return later if later.returned in ANSWERS else None
    return None


def _call_at(moment: Moment) -> str:
    """The call that is running, such as "safe(…, 2, 3)"."""
    return f"{moment.stack[-1].function}({_arguments_at(moment)})"


def _arguments_at(moment: Moment) -> str:
    """The arguments of the call that is running, with no list, which would fill a sentence."""
    return re.sub(_BRACKETED, "…", moment.stack[-1].arguments)[:LONGEST_ARGUMENTS]


def _test_that_refuses(
    tests: set[int], board: FoundBoard, lines: Lines, fault: Fault
) -> Iterator[Cause]:
    """The last test of the call that was asked about the safe square, if there was such a call."""
    assert fault.square
    numbers = set(map(str, board.tree.numbering.own_numbers(fault.square)))
    last_test = None
    for place in range(lines.moment_of(fault.step), lines.gap_at)[:MOST_MOMENTS]:
        if lines.moves_by(place) > fault.step:
            return
        moment = lines[place]
        if moment.line in tests:
            last_test = place
        is_about_square = numbers <= set(re.findall(r"\d+", _arguments_at(moment)))
        if last_test and is_about_square and moment.returned in ANSWERS:
            text = REFUSES.about(call=_call_at(moment), value=moment.returned)
            yield Cause(lines[last_test].line, text, last_test)
            return


def _flags_not_restored(
    tracks: Sequence[Track], board: FoundBoard, lines: Lines
) -> Iterator[Cause]:
    """For flags that end otherwise than they began: their last change, and where others are undone.

    Only other flags that are restored show that the search has gone all the way back.
    """
    flags = [track for track in tracks if track is not board.track and _holds_flags(track)]
    undoing = [track.changes[-1] for track in flags if _is_undone(track)]
    if not undoing:
        return
    for track in filterfalse(_ends_as_it_began, flags):
        for change in (track.changes[-1], *undoing):
            moment = lines.moment_at(change.clock) if lines.reaches(change.clock) else None
            yield Cause(change.line, NOT_RESTORED.about(name=track.name), moment)


def _holds_flags(track: Track) -> bool:
    """Is it a set, or a list of two values, that is made once and then changed in place?"""
    sample = track.changes[:SAMPLE_CHANGES]
    later = sample[1:]
    if not later or any(change.how == BOUND for change in later):
        return False
    values = {item for change in sample for item in change.contents}
    return type(sample[0].contents) is frozenset or len(values) == 2


def _ends_as_it_began(track: Track) -> bool:
    return bool(track.changes[0].contents == track.changes[-1].contents)


def _is_undone(track: Track) -> bool:
    """Is it changed, and in the end changed back?"""
    in_between = track.changes[1:-1]
    return bool(in_between) and _ends_as_it_began(track)
