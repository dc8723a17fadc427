"""What the printed numbers say: the count of solutions, for one N or in a table of many."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hetmany.homework.assignment import Task
from hetmany.homework.reading import words
from hetmany.homework.reading.numbers import Number, whole_numbers
from hetmany.homework.reading.printout import Printout
from hetmany.homework.reading.question import Answer, Question, Says, solution_count
from hetmany.homework.running.terminal import PrintedLine

TABLE_LINES = 40  # at the end of the output
FEWEST_ROWS = 3  # of a table
GUESSED_SIZES = range(4, 13)
LARGEST_ACCIDENT = 9  # a count so small may be right by chance


class CountRow(NamedTuple):
    line: PrintedLine
    n: int
    solutions: int


def table_in(printed: Sequence[PrintedLine]) -> Answer | None:
    """A line for each N in turn, with its number of solutions."""
    rows = list(_rows_in(printed[-TABLE_LINES:]))
    if not _is_a_table(rows):
        return None
    wrong = [row for row in rows if solution_count(row.n) != row.solutions]
    if len(wrong) * 2 > len(rows) or any(solution_count(row.n) is None for row in wrong):
        return None
    if wrong:
        return Answer(Says.WRONG_COUNT, wrong[0].n, wrong[0].line, wrong[0].solutions)
    return Answer(Says.RIGHT_COUNT, rows[-1].n, rows[-1].line, rows[-1].solutions)


def _rows_in(printed: Sequence[PrintedLine]) -> Iterator[CountRow]:
    for line in printed:
        numbers = whole_numbers(line.text.replace("=", " ~ "))
        if len(numbers) == 2:
            yield CountRow(line, numbers[0], numbers[1])


def _is_a_table(rows: list[CountRow]) -> bool:
    sizes = [row.n for row in rows]
    if len(rows) < FEWEST_ROWS or any(n + 1 != then for n, then in pairwise(sizes)):
        return False
    if sizes[0] == 1 and not any(row.solutions for row in rows):  # a board with no queens
        return False
    is_on_a_board = max(row.solutions for row in rows) <= len(rows) + 1
    return not (is_on_a_board and sizes[0] <= 1 and len(rows) > 4)  # a row and a column each


def counts_in(printout: Printout, question: Question, boards: Answer) -> Iterator[Answer]:
    numbers = printout.numbers
    if question.task is Task.COUNT and len(numbers) == 1:  # then it can be nothing else
        numbers = [numbers[0]._replace(is_count=True)]
    n = question.n or boards.n
    right = list(_right_counts(numbers, question, n, is_sure=boards.n == n))
    if right:
        yield min(right, key=lambda each: each.number != solution_count(each.n))
    else:
        yield from (_other_number(each, question, n, boards) for each in numbers)


def _right_counts(
    numbers: list[Number], question: Question, n: int | None, is_sure: bool
) -> Iterator[Answer]:
    """Where N is not known, a count may show it."""
    is_known = n and (is_sure or question.is_n_sure or (question.seen and question.seen.has_board))
    guesses = () if is_known else sorted(question.facts.numbers.every.intersection(GUESSED_SIZES))
    for number in numbers:
        for size in filter(None, (n, *guesses)):
            if _can_stand_for(number, size, n) and number.value in question.right_counts(size):
                yield Answer(Says.RIGHT_COUNT, size, number.line, number.value)


def _can_stand_for(number: Number, size: int, n: int | None) -> bool:
    return number.value > LARGEST_ACCIDENT or (number.is_count and n in (size, None))


def _other_number(number: Number, question: Question, n: int | None, boards: Answer) -> Answer:
    line, value, is_count = number
    is_known = solution_count(n) is not None and not question.facts.is_random
    if not (is_known and is_count and question.has_ended and question.is_about_queens):
        return Answer(Says.UNREAD, n, line)
    if boards.says is not Says.NOTHING and not words.COUNT.search(line.text):
        return Answer(Says.UNCLEAR, n, line)  # a bare number beside a board may be anything
    is_guess = question.task is not Task.COUNT and not _is_plainly_the_count(line, boards)
    return Answer(Says.WRONG_COUNT if value else Says.DENIAL, n, line, value, is_guess=is_guess)


def _is_plainly_the_count(line: PrintedLine, boards: Answer) -> bool:
    return boards.says is Says.NOTHING or bool(words.SOLUTION.search(line.text))
