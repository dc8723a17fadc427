"""What all that a program printed amounts to. Only what was read passes."""

import re
from collections.abc import Iterator

from hetmany.homework.reading import words
from hetmany.homework.reading.boards import PrintedBoard
from hetmany.homework.reading.counts import counts_in, table_in
from hetmany.homework.reading.numbers import whole_numbers
from hetmany.homework.reading.printout import Printout, is_marks
from hetmany.homework.reading.question import Answer, Question, Says, is_solvable
from hetmany.homework.reading.solutions import BoardReader
from hetmany.homework.running.terminal import PrintedLine

LINES_FOR_ERRORS = 2000  # at the end of the output


def answer_in(printout: Printout, question: Question, errors: str = "") -> Answer:
    """`errors` is what the program's libraries and children wrote."""
    if table := table_in(printout.lines):
        return table
    boards = BoardReader(printout, question).answer()
    found = [
        boards,
        *_denials(printout, question, boards),
        *counts_in(printout, question, boards),
        *(Answer(Says.UNREAD, question.n, line) for line in filter(_may_be_it, printout.closing)),
    ]
    best = max(found, key=lambda each: each.says)
    if best.says < Says.UNCLEAR:
        doubts = (
            *_errors(printout, question, errors),
            *_left_over(printout, question, best, boards),
        )
        best = Answer(Says.UNCLEAR, question.n, doubts[0]) if doubts else best
    return best._replace(solutions=boards.solutions)


def _may_be_it(line: PrintedLine) -> bool:
    """Rows of marks, lists, and words of failure may be a result that we can't read."""
    is_drawing = is_marks(line) and not whole_numbers(line.text)
    is_failure = words.NEGATION.search(line.text) and not words.NO_DENIAL.search(line.text)
    return bool(is_drawing or is_failure or line.text.count(",") > 2 or "[" in line.text)


def _denials(printout: Printout, question: Question, boards: Answer) -> Iterator[Answer]:
    """Each line that says that there is no solution."""
    is_sure = question.n and question.is_about_queens and not question.facts.is_random
    for line in printout.closing:
        if not (words.denies(line) or _is_a_bare_nothing(line, printout, question)):
            continue
        if not is_solvable(question.n):
            yield Answer(Says.RIGHT_DENIAL, question.n, line)
        elif not (boards.solutions and _may_mean_another_size(line, question)):
            yield Answer(Says.DENIAL if is_sure else Says.UNCLEAR, question.n, line)


def _is_a_bare_nothing(line: PrintedLine, printout: Printout, question: Question) -> bool:
    """Is it a None, False or [] that is the whole result?

    After anything else, None is only what the function that printed that gave back.
    """
    if not words.NOTHING.search(line.text) or words.EFFORT.search(line.text):
        return False
    if is_solvable(question.n) and line.text.strip() == "None":
        return printout.lines == [line]
    return not printout.boards and not printout.numbers and line == printout.lines[-1]


def _may_mean_another_size(line: PrintedLine, question: Question) -> bool:
    named = set(map(int, re.findall(r"\d{1,4}", line.text)))
    if named and question.n not in named:
        return True
    if question.seen and question.seen.has_board:
        return not question.seen.is_alone
    return bool(question.seen) and not question.facts.numbers.settings.isdisjoint({2, 3})


def _errors(printout: Printout, question: Question, errors: str) -> Iterator[PrintedLine]:
    """What reads like an error, in a program that ended normally."""
    written = [PrintedLine(text, 0) for text in errors.splitlines()]
    lines = reversed([*written, *printout.lines[-LINES_FOR_ERRORS:]]) if question.has_ended else ()
    return (line for line in lines if words.ERROR.search(line.text[:200]))


def _left_over(
    printout: Printout, question: Question, best: Answer, boards: Answer
) -> Iterator[PrintedLine]:
    """What could be a wrong result, though the rest is right."""
    if best.says < Says.SOLUTIONS:
        return
    first = min((each.line.clock for each in printout.boards if each.is_solution), default=None)
    if first is not None:
        unreadable = (each.line for each in printout.boards if _is_unreadable(each, question.n))
        yield from (line for line in (*printout.unread, *unreadable) if line.clock > first)
    yield from _unexplained_numbers(printout, question, best, boards, first or 0)


def _is_unreadable(board: PrintedBoard, n: int | None) -> bool:
    """Has it a line or a number for each row, and yet is no position and no list of flags?"""
    numbers = whole_numbers(board.text)
    is_flags = board.is_one_line and set(numbers) <= {0, 1}
    return not board.position and not is_flags and n in (len(board.text.splitlines()), len(numbers))


def _unexplained_numbers(
    printout: Printout, question: Question, best: Answer, boards: Answer, first: int
) -> Iterator[PrintedLine]:
    """After many solutions, any number may be their count."""
    limits = question.facts.numbers.limits
    explained = {len(boards.solutions), *question.right_counts(best.n), *limits}
    has_many = len(boards.solutions) > 1 and best.says is not Says.RIGHT_COUNT
    for line, value, is_count in printout.numbers:
        if value not in explained and (is_count or (has_many and line.clock > first)):
            yield line
