"""none: for N = 2 and 3 it says that there is no solution, in any ordinary words.

Offering a board there, or breaking down, is wrong. Saying nothing is only missing.
"""

import ast
import re
import sys

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.endings import bad_ending
from hetmany.homework.checks.evidence import SMALL_SIZES, UNSOLVABLE_SIZES, Evidence
from hetmany.homework.checks.needs import may_hang_on_our_answer, other_answers
from hetmany.homework.checks.result import FIXED, for_size, is_asked_for_n, judged_at
from hetmany.homework.checks.wrong_answers import fault_of, prints
from hetmany.homework.child.protocol import ASKED_AGAIN, EXCEPTION
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.syntax import lines_of
from hetmany.homework.reading import words
from hetmany.homework.reading.printout import is_marks
from hetmany.homework.reading.question import Says, solution_count
from hetmany.homework.results import (
    WORST_FIRST,
    Check,
    Fault,
    FaultKind,
    Outcome,
    missing,
    right,
    unknown,
    wrong,
)
from hetmany.homework.running.terminal import PrintedLine
from hetmany.text.language import joined, message

NAME = "none"
SAYS_SO = message("For N = 2 and 3 it says that there is no solution.")


def check(_assignment: Assignment, evidence: Evidence) -> Check:
    found = (_at_size(evidence, n) for n in reversed(UNSOLVABLE_SIZES))
    return min(found, key=lambda each: WORST_FIRST.index(each.outcome))


def _at_size(evidence: Evidence, n: int) -> Check:
    version = evidence.at(n)
    if not version:
        return _without_a_run(evidence.facts)
    case = evidence.first_look(version)
    found = (
        _of_ending(case, n)
        or _of_words(case)
        or _of_a_zero(evidence, case)
        or _of_board(evidence, case)
        or _of_other_words(evidence, case, n)
    )
    if found.outcome in (Outcome.WRONG, Outcome.MISSING):
        if may_hang_on_our_answer(case.run, case.facts, n, until=sys.maxsize):
            return other_answers(case.run).as_check(NAME)
        if not _has_taken_n(evidence, case):
            return _without_a_run(evidence.facts)
    return for_size(found, n) if version is not evidence.own else found


def _has_taken_n(evidence: Evidence, case: Case) -> bool:
    """Did it ask for N, or does our way of setting N work where there is a solution?"""
    if case.run.version.n is None or is_asked_for_n(evidence, case):
        return True
    n = next(size for size in SMALL_SIZES if size != evidence.size)
    version = evidence.at(n)
    other = version and judged_at(evidence, version, None)
    return bool(other and other.n == n and other.case.ending.reason != EXCEPTION)


def _without_a_run(facts: Facts) -> Check:
    """We can't set its N. A program with no words at all still can't say anything."""
    constants = (node.value for node in facts.nodes if isinstance(node, ast.Constant))
    texts = (value for value in constants if isinstance(value, str))
    if any(len(re.findall(r"[^\W\d_]", text)) > 2 for text in texts):
        return unknown(NAME, FIXED)
    return missing(NAME, message("The program never says that there is no solution."))


def _of_ending(case: Case, n: int) -> Check | None:
    has_said_so = any(map(words.denies, case.run.said))
    if case.lack:
        return None if has_said_so else case.lack.as_check(NAME)
    if case.ending.reason == EXCEPTION and _is_raised_on_purpose(case):
        is_denial = has_said_so or words.DENIAL.search(case.ending.error)
        return right(NAME, SAYS_SO) if is_denial else _refuses(n)
    if case.ending.reason == EXCEPTION and case.facts.drawing and has_said_so:
        return None  # it has nothing to draw
    return bad_ending(NAME, case)


def _is_raised_on_purpose(case: Case) -> bool:
    raising = (node for node in case.facts.own_nodes if isinstance(node, ast.Raise | ast.Assert))
    return any(case.ending.line in lines_of(node) for node in raising)


def _refuses(n: int) -> Check:
    text = message("The program refuses N = {n}, and does not say that there is no solution.", n=n)
    return missing(NAME, text)


def _of_words(case: Case) -> Check | None:
    answer = case.answer
    if answer.says is Says.WRONG_COUNT and not answer.is_guess:
        return wrong(NAME, fault_of(case))
    has_said_so = any(map(words.denies, case.printout.closing)) or answer.says is Says.RIGHT_COUNT
    return (
        right(NAME, SAYS_SO) if has_said_so or any(map(words.denies, case.run.said[:3])) else None
    )


def _of_a_zero(evidence: Evidence, case: Case) -> Check | None:
    """In any language: the sentence that has the number of solutions at its own size has 0 here."""
    count = solution_count(evidence.size)
    own = evidence.first_look(evidence.own)
    of_boards = {each.line.statement for each in own.printout.boards if each.is_solution}
    usual = (line for line in own.run.said if line.statement not in of_boards)
    counting = {_wording(line) for line in usual if count in _numbers_in(line)}
    lines = (line for line in case.run.said if _wording(line) in counting and not is_marks(line))
    return right(NAME, SAYS_SO) if any(0 in _numbers_in(line) for line in lines) else None


def _numbers_in(line: PrintedLine) -> list[int]:
    return [int(digits) for digits in re.findall(r"(?<![\d.])[0-9]{1,9}(?![\d.]\d|\d)", line.text)]


def _of_board(evidence: Evidence, case: Case) -> Check | None:
    """The statement that prints its result at its own size prints a position here too."""
    own = judged_at(evidence, evidence.own, None).case
    boards = [each for each in own.printout.boards if each.is_solution or each == own.answer.board]
    statements = {each.line.statement for each in boards}
    lines = (line for line in case.run.said if line.statement in statements)
    line = next((line for line in lines if _is_part_of_a_board(line)), None)
    if not line:
        return None
    text = joined(prints(line), message("There is no solution for this N, and it must say so."))
    return wrong(NAME, Fault(FaultKind.WRONG_SOLUTION, line.line, text, clock=line.clock))


def _is_part_of_a_board(line: PrintedLine) -> bool:
    if words.NOTHING.search(line.text) and "," not in line.text:
        return False
    return not words.NEGATION.search(line.text) and bool(re.search(r"\d|^[\WHQX_]+$", line.text))


def _of_other_words(evidence: Evidence, case: Case, n: int) -> Check:
    """By the words that it has only here, and not where there is a solution."""
    usual = {_wording(line) for line in evidence.runs.first(evidence.own).said}
    own_words = [line for line in case.run.said if _wording(line) not in usual]
    if not own_words:
        return _silent(case, n)
    line = own_words[-1]
    if words.REFUSAL.search(line.text):
        return _refuses(n)
    if words.NEGATION.search(line.text):
        return right(NAME, SAYS_SO)
    doubt = message("Can't tell whether that is meant to say that N = {n} has no solution.", n=n)
    return unknown(NAME, joined(prints(line), doubt))


def _wording(line: PrintedLine) -> str:
    return re.sub(r"[\d.e-]*\d", "", line.text)


def _silent(case: Case, n: int) -> Check:
    if case.facts.drawing and words.DENIAL.search(case.facts.text):
        return unknown(
            NAME, message("Can't tell: it may say so in its window, where we read no words.")
        )
    if case.ending.reason == ASKED_AGAIN and not case.run.said:
        return _refuses(n)
    return missing(NAME, message("For N = {n} it does not say that there is no solution.", n=n))
