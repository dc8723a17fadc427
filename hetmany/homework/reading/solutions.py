"""What the printed boards say. A statement that prints only solutions gives the results."""

import re
from collections import defaultdict

from hetmany.homework.reading import words
from hetmany.homework.reading.boards import SMALLEST_DRAWN, PrintedBoard
from hetmany.homework.reading.numbers import whole_numbers
from hetmany.homework.reading.printout import Printout
from hetmany.homework.reading.question import Answer, Question, Says, solution_count

Boards = list[PrintedBoard]  # those of one statement


class BoardReader:
    def __init__(self, printout: Printout, question: Question) -> None:
        self.printout = printout
        self.question = question
        self.n = question.n
        self.solved_sizes = {b.position.n for b in printout.boards if b.position and b.is_solution}

    def answer(self) -> Answer:
        statements: defaultdict[object, Boards] = defaultdict(list)
        for each in self.printout.boards:
            statements[each.line.statement, each.wording].append(each)
        clean = [boards for boards in statements.values() if all(map(self.solves, boards))]
        others = [boards for boards in statements.values() if not all(map(self.solves, boards))]
        if not clean:
            return self._without_solutions(others)
        doubtful = self._doubtful(clean, others)
        if doubtful:
            return Answer(Says.UNCLEAR, self.n, doubtful.line, board=doubtful)
        return self._solutions([each for boards in clean for each in boards])

    def solves(self, board: PrintedBoard) -> bool:
        """Is it a solution for this N? Or for another, unless the program has only this one."""
        if not board.position or not board.is_solution:
            return False
        is_another_fine = board.position.n >= SMALLEST_DRAWN and not self.question.is_n_sure
        return board.position.n == self.n or self.n in self.solved_sizes or is_another_fine

    def is_wrong(self, board: PrintedBoard) -> bool:
        """Is it plainly meant as a position, and no solution? A list of flags is not."""
        if self.solves(board) or self.n is None:
            return False
        is_a_try = self.question.is_about_queens and _is_a_try(board, self.n)
        return is_a_try or self._may_be_its_list(board)

    def _may_be_its_list(self, board: PrintedBoard) -> bool:
        """Until the search has been looked at, any list of about N numbers may be."""
        seen = self.question.seen
        is_emptied = bool(words.EMPTY_LISTS.fullmatch(board.text))
        if seen:
            return seen.has_board and (is_emptied or seen.holds(board))
        return is_emptied or (board.is_one_line and len(whole_numbers(board.text)) >= (self.n or 0))

    def _doubtful(self, clean: list[Boards], others: list[Boards]) -> PrintedBoard | None:
        """A wrong board beside the solutions. One that comes during the search shows the work."""
        first = min((boards[0] for boards in clean), key=lambda each: each.line.clock)
        seen = self.question.seen
        work_ends = min(first.line.clock, seen.last_move) if seen else 0
        late = (each for boards in others if boards[0].line.clock > work_ends for each in boards)
        is_disowned = others and all(words.NEGATION.search(boards[0].wording) for boards in clean)
        return next(filter(self.is_wrong, late), first if is_disowned else None)

    def _solutions(self, boards: Boards) -> Answer:
        positions = [each.position for each in boards if each.position]
        n = self.n if any(each.n == self.n for each in positions) else positions[-1].n
        # A drawing may be the mirror image of the list beside it, so each statement counts alone.
        shown = defaultdict(list)
        for each in boards:
            if each.position and each.position.n == n:
                shown[each.line.statement].append(each.position.queens)
        most = max(shown.values(), key=len)
        different = tuple(dict.fromkeys(most))
        says = self._meaning(n, len(most), len(different), is_animated=boards[-1].line.is_frame)
        return Answer(says, n, boards[-1].line, len(different), solutions=different)

    def _meaning(self, n: int | None, printed: int, different: int, is_animated: bool) -> Says:
        if different in self.question.right_counts(n):
            return Says.SOLUTIONS
        if printed > max(different, 2) and not is_animated:  # twice may be a summing up
            return Says.REPEATS if printed == solution_count(n) else Says.UNCLEAR
        return Says.SOLUTIONS if different == 1 else Says.SOME

    def _without_solutions(self, statements: list[Boards]) -> Answer:
        """No statement prints solutions alone."""
        for boards in sorted(statements, key=self._unlikeliness):
            ends_well = self.solves(boards[-1]) and not any(map(self.solves, boards[:-1]))
            if ends_well and self._shows_each_try(len(boards)):
                return self._solutions(boards[-1:])
            if wrong := next(filter(self.is_wrong, boards), None):
                says = self._meaning_of(wrong, boards, ends_well)
                is_guess = len(statements) > 1 or _is_a_guess(wrong, boards, self.n)
                return Answer(says, self.n, wrong.line, board=wrong, is_guess=is_guess)
        last = statements[-1][-1] if statements else None
        return Answer(Says.UNREAD, self.n, last.line, board=last) if last else Answer(Says.NOTHING)

    def _unlikeliness(self, boards: Boards) -> tuple[bool, int]:
        return not any(map(self.solves, boards)), len(boards)

    def _shows_each_try(self, shown: int) -> bool:
        tries = self.question.seen.whole_tries if self.question.seen else 0
        return self.question.facts.is_random or 1 < tries <= shown

    def _meaning_of(self, wrong: PrintedBoard, boards: Boards, ends_well: bool) -> Says:
        """A program may own up to a wrong board, or show its work, or its best random try."""
        if self._may_be_work(boards, ends_well):
            return Says.UNCLEAR
        if words.NEGATION.search(wrong.wording) or any(map(words.denies, self.printout.closing)):
            return Says.UNREAD
        is_last_word = wrong.line == self.printout.lines[-1] and self.question.has_ended
        is_chance = self.question.facts.is_random and not is_last_word
        return Says.UNCLEAR if is_chance else Says.WRONG_BOARD

    def _may_be_work(self, boards: Boards, ends_well: bool) -> bool:
        """With no search to compare with, so may boards that grow, or that end in a solution."""
        counts = {len(each.position.queens) for each in boards if each.position}
        is_followed = self.question.seen and self.question.seen.has_board
        return not is_followed and (ends_well or len(counts) > 2)


def _is_a_try(board: PrintedBoard, n: int) -> bool:
    """Has it the shape of a position on this board?"""
    if not board.position:
        return False
    count = len(board.position.queens)
    if board.is_drawn:
        # More marks than queens may be a map of attacked squares, unless they are named as queens.
        return count <= n or bool(re.search("[QH♛]", board.text))
    numbers = whole_numbers(board.text)
    is_flags = n >= SMALLEST_DRAWN and set(numbers) <= {0, 1}
    is_full_list = len(numbers) == n and "[" in board.text
    return not is_flags and (is_full_list or count in (n - 1, n))


def _is_a_guess(wrong: PrintedBoard, boards: Boards, n: int | None) -> bool:
    """Many lists with no solution among them may be something else, such as a matrix's rows."""
    if wrong.is_drawn or len({each.text for each in boards}) == 1:
        return False
    are_positions = len(boards) != n and all(each.position for each in boards)
    return not are_positions and not any(each.is_solution for each in boards)
