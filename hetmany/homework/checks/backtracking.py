"""backtracking: it extends partial positions, and goes back from dead ends."""

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import BACKTRACKING_SIZE, Evidence
from hetmany.homework.checks.functions import uncalled
from hetmany.homework.checks.result import Judged, closely_judged, judged_at
from hetmany.homework.program.facts import Facts
from hetmany.homework.reading.question import Says
from hetmany.homework.replay.finding.history import Form
from hetmany.homework.replay.replay import columns_of
from hetmany.homework.replay.search import Search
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
from hetmany.homework.running.run import Run
from hetmany.text.language import Message, message

NAME = "backtracking"
LARGEST_COMMON_NUMBER = 10  # a count so small stands in many programs
BACKTRACKS = message("It places queens one by one, and goes back from dead ends.")
WHOLE_BOARDS = message(
    "It tests only whole boards, so it never leaves a dead end early: that is not backtracking."
)
TYPED_IN = message("Its answer is typed into the program, and does not come from a search.")


def check(_assignment: Assignment, evidence: Evidence) -> Check:
    if is_shown_by_functions(evidence):
        return right(NAME, BACKTRACKS)
    own = judged_at(evidence, evidence.own, None)
    looked_at = _looked_at(evidence, own)
    found = looked_at.case.search and of_search(looked_at.case.search, looked_at.has_worked)
    if found:
        return found
    if own.case.question.has_ended and not looked_at.case.search and _has_no_search(own.case):
        return (
            _wrong(TYPED_IN)
            if own.case.answer.is_right
            else missing(NAME, message("The program has no search yet."))
        )
    return unknown(NAME, message("Can't tell: we can't follow its search."))


def is_shown_by_functions(evidence: Evidence) -> bool:
    """Was probuj seen to backtrack when it was tried alone, and does the program use it?"""
    findings = evidence.findings
    if not findings or not findings.backtracks or not findings.called_at:
        return False
    return "probuj" not in uncalled(evidence)


def _looked_at(evidence: Evidence, own: Judged) -> Judged:
    """A small board is quick to trace, if the program is as right there as at its own size."""
    smaller = evidence.at(BACKTRACKING_SIZE)
    if smaller and not own.case.is_closer_look:
        other = judged_at(evidence, smaller, None)
        if other.has_worked and other.n == BACKTRACKING_SIZE:
            closer = closely_judged(evidence, smaller, None)
            if closer.case.search:
                return closer
    return closely_judged(evidence, evidence.own, None)


def of_search(search: Search, has_worked: bool) -> Check | None:
    """What its way shows. In a faulty program, a missing test looks like a test of whole boards."""
    if search.n < 4:
        return None
    if search.tree.form is Form.FULL_BOARDS:
        return _wrong(WHOLE_BOARDS) if _tries_whole_boards(search) else None
    if search.followed_attacks and search.checks_at_the_end:
        return _wrong(WHOLE_BOARDS) if has_worked and len(search.tree.full) > 1 else None
    if search.goes_back and search.order:
        return right(NAME, BACKTRACKS)
    return None


def _tries_whole_boards(search: Search) -> bool:
    """A list of the solutions found, or one that a recursion swaps about, only looks like that."""
    has_wrong_boards = len(search.tree.full) > 2 * search.reached
    return has_wrong_boards and not _recurses(search.run, search.facts)


def _has_no_search(case: Case) -> bool:
    return not case.facts.decides or (is_typed_in(case) and not case.facts.recursive_functions)


def _recurses(run: Run, facts: Facts) -> bool:
    """A probuj that is left in the file, and never called, doesn't count."""
    return not facts.recursive_functions.isdisjoint(run.called or ())


def is_typed_in(case: Case) -> bool:
    """Does its result simply stand in its text?"""
    answer = case.answer
    facts = case.facts
    if answer.says is Says.RIGHT_COUNT and answer.number in facts.numbers.every:
        return answer.number > LARGEST_COMMON_NUMBER
    lists = list(map(columns_of, answer.solutions))
    lists += [tuple(column - 1 for column in columns) for columns in lists]
    return not facts.typed_lists.isdisjoint([*lists, *((0, *columns) for columns in lists)])


def _wrong(text: Message) -> Check:
    return wrong(NAME, Fault(FaultKind.OTHER_TASK, None, text))


def method_of(evidence: Evidence) -> Message | None:
    """For a table: backtracking or brute force, where the record shows which."""
    if is_shown_by_functions(evidence):
        return message("backtracking")
    own = closely_judged(evidence, evidence.own, None)
    search = own.case.search
    found = search and not search.facts.is_random and of_search(search, own.has_worked)
    if not found:
        return None
    return message("backtracking") if found.outcome is Outcome.RIGHT else message("brute force")
