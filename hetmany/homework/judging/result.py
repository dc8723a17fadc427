"""Is the result that a program printed right? Its board only helps to tell result from work."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from hetmany.homework.judging import words
from hetmany.homework.judging.case import Case, is_held, solution_count
from hetmany.homework.judging.output import Offered, is_marks, numbers_beside, whole_numbers
from hetmany.homework.positions.model import Notation
from hetmany.homework.replay import Task
from hetmany.homework.running.record import PrintedLine
from solver import Square


class Says(IntEnum):
    """What the output amounts to. Where it says several things, the highest counts."""

    NOTHING = 0
    UNREAD = 1  # something that may be its result
    SOLUTIONS = 2  # one, or all of them
    SOME = 3  # true solutions, but fewer than there are
    RIGHT_COUNT = 4
    RIGHT_DENIAL = 5
    UNCLEAR = 6  # something that would be wrong if it is meant as the result
    DENIAL = 7
    WRONG_COUNT = 8
    WRONG_BOARD = 9


RIGHT = (Says.SOLUTIONS, Says.RIGHT_COUNT, Says.RIGHT_DENIAL)


class Result(NamedTuple):
    says: Says
    n: int | None = None
    line: PrintedLine | None = None
    number: int = 0  # of solutions: as it states, or how many different ones it prints
    board: Offered | None = None
    solutions: tuple[tuple[Square, ...], ...] = ()  # those printed


def result_of(case: Case) -> Result:
    if table := _table(case.printed[-40:]):
        return table
    boards = _boards(case)
    found = [boards, *_denials(case, boards), *_counts(case, boards), *_unread(case)]
    best = max(found, key=lambda each: each.says)
    if best.says < Says.UNCLEAR and (line := next(_left_over(case, best, found), None)):
        best = Result(Says.UNCLEAR, case.n, line)
    return best._replace(solutions=boards.solutions)


def tasks_done(result: Result) -> set[Task]:
    total = solution_count(result.n or 0)
    if total == 0 and result.says in RIGHT:
        return set(Task)
    has = {Task.ONE: len(result.solutions) == 1, Task.ALL: len(result.solutions) == total}
    has[Task.COUNT] = result.says is Says.RIGHT_COUNT and result.number == total
    return {task for task in Task if has[task]}


def _left_over(case: Case, best: Result, found: list[Result]) -> Iterator[PrintedLine]:
    """What could be a wrong result or an error, though the rest is right. A pass leaves none."""
    stray = (PrintedLine(text, 0) for text in case.errors.splitlines()[::-1])
    if case.has_ended:
        lines = (*case.printed[-2000:][::-1], *stray)
        yield from (line for line in lines if words.ERROR.search(line.text[:200]))
    if best.says < Says.SOLUTIONS:
        return
    first = min((each.line.clock for each in case.output.boards if each.is_solution), default=0)
    yield from (line for line in case.output.unread if line.clock > first > 0)
    for each in case.output.boards if first else ():
        is_whole = case.n in (len(each.text.splitlines()), len(whole_numbers(each.text)))
        is_flags = "\n" not in each.text and set(whole_numbers(each.text)) <= {0, 1}
        if not each.position and each.line.clock > first and is_whole and not is_flags:
            yield each.line
    explained = {len(found[0].solutions), *right_counts(case, best.n or 0), *case.traits.limits}
    has_many = len(found[0].solutions) > 1 and best.says is not Says.RIGHT_COUNT
    for line, value, is_count in case.output.numbers:
        if value not in explained and (is_count or (has_many and line.clock > first)):
            yield line


def _table(printed: Sequence[PrintedLine]) -> Result | None:
    """A line for each N in turn, with its number of solutions."""
    numbers = ((line, whole_numbers(line.text.replace("=", " ~ "))) for line in printed)
    rows = [(line, pair[0], pair[1]) for line, pair in numbers if len(pair) == 2]
    if len(rows) < 3 or any(n + 1 != then for (_, n, _), (_, then, _) in pairwise(rows)):
        return None
    if max(count for *_, count in rows) <= len(rows) + 1 and rows[0][1] < 2 and len(rows) > 4:
        return None  # a row and a column on each line
    wrong = [(line, n, count) for line, n, count in rows if solution_count(n) != count]
    if len(wrong) * 2 > len(rows) or any(solution_count(n) is None for _, n, _ in wrong):
        return None
    line, n, count = wrong[0] if wrong else rows[-1]
    return Result(Says.WRONG_COUNT if wrong else Says.RIGHT_COUNT, n, line, count)


def _boards(case: Case) -> Result:
    """What its boards say. A statement that prints only solutions gives the results."""
    statements: defaultdict[object, list[Offered]] = defaultdict(list)
    for each in case.output.boards:
        statements[each.line.statement, each.wording].append(each)
    clean = [boards for boards in statements.values() if all(_solves(case, b) for b in boards)]
    others = [boards for boards in statements.values() if boards not in clean]
    if not clean:
        return _without_clean_statement(case, others)
    first = min((boards[0] for boards in clean), key=lambda each: each.line.clock)
    for boards in others:  # such as a drawing that differs from the list beside it
        is_beside = case.board and case.moves_by(boards[0].line) == case.moves_by(first.line)
        is_late = is_beside or boards[0].line.clock > first.line.clock
        if is_late and (wrong := next((b for b in boards if _is_wrong(case, b)), None)):
            return Result(Says.UNCLEAR, case.n, wrong.line, board=wrong)
    if all(words.NEGATION.search(boards[0].wording) for boards in clean) and others:
        return Result(Says.UNCLEAR, case.n, first.line, board=first)
    return _solutions(case, [each for boards in clean for each in boards])


def _solutions(case: Case, boards: list[Offered]) -> Result:
    positions = [each.position for each in boards if each.position]
    n = case.n if any(each.n == case.n for each in positions) else positions[-1].n
    # A drawing may be the mirror image of the list beside it, so each statement counts alone.
    shown = defaultdict(list)
    for each in boards:
        if each.position and each.position.n == n:
            shown[each.line.statement].append(each.position.queens)
    most = max(shown.values(), key=len)
    different = tuple(dict.fromkeys(most))
    count = len(different)
    is_all = count == 1 or count in right_counts(case, n or 0)
    says = Says.SOLUTIONS if is_all else Says.SOME
    return Result(says, n, boards[-1].line, count, solutions=different)


def _without_clean_statement(case: Case, statements: list[list[Offered]]) -> Result:
    solves = partial(_solves, case)
    for boards in sorted(statements, key=lambda each: (not any(map(solves, each)), len(each))):
        ends_well = solves(boards[-1]) and not any(map(solves, boards[:-1]))
        if ends_well and _shows_each_try(case, len(boards)):
            return _solutions(case, boards[-1:])
        if wrong := next((each for each in boards if _is_wrong(case, each)), None):
            counts = {len(each.position.queens) for each in boards if each.position}
            may_be_work = not case.board and (ends_well or len(counts) > 2)
            says = Says.UNCLEAR if may_be_work else _meaning_of_wrong(case, wrong)
            return Result(says, case.n, wrong.line, board=wrong)
    last = statements[-1][-1] if statements else None
    return Result(Says.UNREAD, case.n, last.line, board=last) if last else Result(Says.NOTHING)


def _shows_each_try(case: Case, shown: int) -> bool:
    tries = len(case.tree.full) if case.tree else 0
    return case.traits.is_random or (shown >= tries > 1 and case.checks_at_the_end)


def _meaning_of_wrong(case: Case, wrong: Offered) -> Says:
    """What a wrong board amounts to: a program may own up to it, or show its best random try."""
    if words.NEGATION.search(wrong.wording) or any(map(_denies, case.output.closing)):
        return Says.UNREAD
    is_last_word = wrong.line == case.printed[-1] and case.has_ended
    return Says.WRONG_BOARD if is_last_word or not case.traits.is_random else Says.UNCLEAR


def _solves(case: Case, offered: Offered) -> bool:
    """Is it a solution for this N? Or for another, unless the program plainly has only this one."""
    if not offered.position or not offered.is_solution:
        return False
    n, has_one_size = offered.position.n, case.is_alone and case.n == case.traits.size
    has_one_size = has_one_size and bool(case.n and (case.board or case.traits.is_size_named))
    return n == case.n or case.n in case.output.solved_sizes or (n > 3 and not has_one_size)


def _is_wrong(case: Case, offered: Offered) -> bool:
    """Is it plainly meant as a position, and no solution? A list of flags is not."""
    if _solves(case, offered) or case.n is None:
        return False
    if is_held(case, offered) or (case.board and words.EMPTY_LISTS.fullmatch(offered.text)):
        return True
    position = offered.position
    if not position or not (case.board or case.traits.is_about_queens):
        return False
    if position.read_as in (Notation.GRID, Notation.LESSON):
        # More marks than queens may be a map of attacked squares, unless they are named as queens.
        return len(position.queens) <= case.n or bool(re.search("[QH♛]", offered.text))
    numbers = whole_numbers(offered.text)
    is_flags = case.n > 3 and set(numbers) <= {0, 1}
    is_full_list = len(numbers) == case.n and "[" in offered.text
    return not is_flags and (is_full_list or case.n - 1 <= len(position.queens) <= case.n)


def _denies(line: PrintedLine) -> bool:
    return bool(words.DENIAL.search(line.text)) and not words.NO_DENIAL.search(line.text)


def _denials(case: Case, boards: Result) -> Iterator[Result]:
    # After anything else, None is only what the function that printed that gave back.
    is_all = boards.says is Says.NOTHING and not case.output.numbers
    for line in case.output.closing:
        is_nothing = words.NOTHING.search(line.text) and not words.EFFORT.search(line.text)
        if not (_denies(line) or (is_nothing and is_all and line == case.printed[-1])):
            continue
        if not case.is_solvable:
            yield Result(Says.RIGHT_DENIAL, case.n, line)
        elif not (boards.solutions and _may_mean_another_size(case, line)):
            is_known = case.n and (case.board or case.traits.is_about_queens)
            is_sure = is_known and not case.traits.is_random
            yield Result(Says.DENIAL if is_sure else Says.UNCLEAR, case.n, line)


def _may_mean_another_size(case: Case, line: PrintedLine) -> bool:
    named = set(map(int, re.findall(r"\d{1,4}", line.text)))
    is_tried = not case.board and not case.traits.settings.isdisjoint({2, 3})
    return bool(named and case.n not in named) or not case.is_alone or is_tried


def _counts(case: Case, boards: Result) -> Iterator[Result]:
    is_one_line = len({each.line for each in case.output.boards}) == 1
    beside = numbers_beside(case.output.boards[0], case.n) if is_one_line else []
    numbers, n = [*case.output.numbers, *beside], case.n or boards.n
    is_sure = n and (case.board or case.traits.is_size_named or boards.n == n)
    guesses = sorted(size for size in case.traits.numbers if 3 < size < 13 and not is_sure)
    sizes = [*filter(None, [n]), *guesses]
    if case.task is Task.COUNT and len(numbers) == 1:  # then it can be nothing else
        numbers = [numbers[0]._replace(is_count=True)]
    right = [
        Result(Says.RIGHT_COUNT, size, line, value)
        for line, value, is_count in numbers
        for size in sizes
        if (value > 9 or (is_count and size == (n or size))) and value in right_counts(case, size)
    ]
    yield from sorted(right, key=lambda each: each.number != solution_count(each.n or 0))[:1]
    for line, value, is_count in () if right else numbers:
        is_known = n and solution_count(n) is not None and not case.traits.is_random
        is_meant = is_count and case.has_ended and (case.board or case.traits.is_about_queens)
        if not (is_known and is_meant):
            yield Result(Says.UNREAD, n, line)
        elif boards.says is not Says.NOTHING and not words.COUNT.search(line.text):
            yield Result(Says.UNCLEAR, n, line)  # a bare number beside a board may be anything
        else:
            yield Result(Says.WRONG_COUNT if value else Says.DENIAL, n, line, value)


def right_counts(case: Case, n: int) -> list[int | None]:
    return [solution_count(n), solution_count(n, True) if case.traits.names_symmetry else None]


def _unread(case: Case) -> Iterator[Result]:
    """Rows of marks, lists, and words of failure may be a result that we can't read."""
    yield from (Result(Says.UNREAD, case.n, line) for line in case.doubtful_commentary[-1:])
    for line in case.output.closing:
        is_drawing = is_marks(line) and not whole_numbers(line.text)
        is_failure = words.NEGATION.search(line.text) and not words.NO_DENIAL.search(line.text)
        is_list = line.text.count(",") > 2 or "[" in line.text or words.NOTHING.search(line.text)
        if is_drawing or is_failure or is_list:
            yield Result(Says.UNREAD, case.n, line)
