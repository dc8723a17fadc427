"""board: it prints its solution as a board of text, as the lesson's Example 2 does."""

import ast

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import SMALL_SIZES, Evidence
from hetmany.homework.checks.result import for_size, judged_at
from hetmany.homework.reading.boards import PrintedBoard
from hetmany.homework.reading.question import Says
from hetmany.homework.reading.text_board import Flaw, nearest_view
from hetmany.homework.results import (
    Check,
    Fault,
    FaultKind,
    Outcome,
    missing,
    right,
    unknown,
    wrong,
)
from hetmany.text.language import message

NAME = "board"


def check(assignment: Assignment, evidence: Evidence) -> Check:
    own = of_case(judged_at(evidence, evidence.own, assignment.task).case)
    if own.outcome is not Outcome.RIGHT:
        return own
    for n in SMALL_SIZES:
        version = evidence.at(n)
        other = version and evidence.first_look(version, assignment.task)
        if other and other.board_flaw and other.answer.is_right and other.answer.n == n:
            return for_size(of_case(other), n)
    return own


def of_case(case: Case) -> Check:
    if case.board_flaw:
        return wrong(NAME, _fault(case, case.board_flaw))
    drawn = list(filter(_is_a_board, case.printout.boards))
    solved = [each for each in drawn if each.is_solution]
    if solved and case.answer.is_right_so_far:
        return _beside_the_list(case, solved)
    if case.lack:
        return case.lack.as_check(NAME)
    return _without_a_right_one(case, drawn)


def _fault(case: Case, flaw: Flaw) -> Fault:
    """A queen in the wrong place shows at the line that has her mark, not at the row's end."""
    line = flaw.line.line if flaw.is_in_shape else _line_of_queen(case) or flaw.line.line
    step = case.moves_by(flaw.line)
    return Fault(FaultKind.WRONG_SOLUTION, line, flaw.message, step, flaw.line.clock)


def _line_of_queen(case: Case) -> int | None:
    queen = case.text_board and case.text_board.queen
    texts = (node for node in case.facts.own_nodes if isinstance(node, ast.Constant))
    lines = {node.lineno for node in texts if str(node.value).strip().lower() == queen}
    return min(lines) if len(lines) == 1 else None


def _is_a_board(board: PrintedBoard) -> bool:
    """The lines "Dla wiersza 1 kolumna 5." alone are read as the lesson's too, but draw nothing."""
    is_only_words = "wiersza" in board.text and "->" not in board.text
    return board.is_drawn and not board.is_one_line and not is_only_words


def _beside_the_list(case: Case, solved: list[PrintedBoard]) -> Check:
    """A board in a form that only the reader of positions knows may be numbered from the bottom."""
    lists = [
        each.position for each in case.printout.boards if each.is_solution and not each.is_drawn
    ]
    if len(lists) == len(solved) == 1 and lists[0] and solved[0].position:
        drawn = solved[0].position.queens
        if set(drawn) != nearest_view(drawn, lists[0].queens):
            text = message(
                "Can't tell: the printed board is a solution, but it may not be the list's."
            )
            return unknown(NAME, text)
    return right(NAME, message("It prints the solution as a board of text."))


def _without_a_right_one(case: Case, drawn: list[PrintedBoard]) -> Check:
    answer = case.answer
    if answer.says is Says.WRONG_BOARD and answer.board in drawn and answer.line:
        text = message(
            "The board that line {line} prints is no solution.", line=answer.line.line or 1
        )
        return wrong(NAME, Fault(FaultKind.WRONG_SOLUTION, answer.line.line, text))
    if drawn or _may_have_one(case):
        return unknown(NAME, message("Can't tell whether what it prints is the solution's board."))
    return missing(NAME, message("The program does not print the solution as a board of text."))


def _may_have_one(case: Case) -> bool:
    """Is there output that we couldn't read, or didn't wait for?"""
    is_unread = case.printout.unread or case.answer.says in (Says.UNREAD, Says.UNCLEAR)
    has_queens = case.text_board and case.text_board.queens
    return bool(is_unread or has_queens or case.run.was_stopped)


def is_unread(check: Check, evidence: Evidence) -> bool:
    """Does it end with a drawn board that is no solution, and that we can't explain?"""
    boards = evidence.first_look(evidence.own).printout.boards
    if check.outcome is not Outcome.UNKNOWN or not boards:
        return False
    is_the_only_one = sum(map(_is_a_board, boards)) == 1
    return is_the_only_one and _is_a_board(boards[-1]) and not boards[-1].is_solution
