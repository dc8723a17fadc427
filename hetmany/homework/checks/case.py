"""One run, or one search of it, with what it printed and drew."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hetmany.homework.assignment import Task
from hetmany.homework.checks.needs import Lack, lack_of
from hetmany.homework.child.protocol import EXCEPTION, FINISHED, Ending
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.sizes import Numbers
from hetmany.homework.reading.answer import answer_in
from hetmany.homework.reading.picture import Picture, picture_in
from hetmany.homework.reading.printout import Printout, printout_of
from hetmany.homework.reading.question import Answer, Question, Says, Seen
from hetmany.homework.reading.text_board import Flaw, TextBoard, flaws, is_meant_for, text_board_in
from hetmany.homework.replay.search import Search
from hetmany.homework.replay.wrong_steps import first_wrong_step
from hetmany.homework.results import Fault
from hetmany.homework.running.run import Run
from hetmany.homework.running.terminal import PrintedLine


@dataclass(frozen=True, eq=False)
class Case:
    run: Run
    facts: Facts
    task: Task | None
    search: Search | None = None
    is_closer_look: bool = False  # its search has been looked for, if not found

    @cached_property
    def numbers(self) -> Numbers:
        """Those of its text, with the N that we have set."""
        return self.facts.numbers.told(self.run.version.n)

    @property
    def n(self) -> int | None:
        """The size that it seems to be about."""
        return self.search.n if self.search else self.numbers.size

    @property
    def ending(self) -> Ending:
        return self.run.ending if not self.search or self.search.is_last else Ending(FINISHED)

    @cached_property
    def lack(self) -> Lack | None:
        is_own_ending = not self.search or self.search.is_last
        return lack_of(self.run, self.facts, self.search) if is_own_ending else None

    @property
    def has_crashed(self) -> bool:
        """By its own fault, and not for want of something of ours."""
        return self.ending.reason == EXCEPTION and not self.lack

    @cached_property
    def question(self) -> Question:
        seen: Seen | None
        if self.search:
            is_sure = self.search.is_alone and self.n == self.numbers.size
            seen = self.search.seen
        else:
            is_sure = self.numbers.is_size_sure
            seen = Seen() if self.is_closer_look else None
        was_stopped = self.ending == self.run.ending and self.run.was_stopped
        return Question(
            self.n, is_sure, self.task, self.facts, not (self.has_crashed or was_stopped), seen
        )

    @cached_property
    def lines(self) -> Sequence[PrintedLine]:
        """Those that may hold its result."""
        return self.search.result_lines if self.search else self.run.printed

    @cached_property
    def text_board(self) -> TextBoard | None:
        return text_board_in(self.lines)

    @cached_property
    def beside_board(self) -> tuple[Printout, Answer]:
        """What it prints apart from its text board: the list that says what was meant."""
        drawn = {row.line for row in self.text_board.rows} if self.text_board else set()
        return self._read([line for line in self.lines if line not in drawn])

    @cached_property
    def board_flaw(self) -> Flaw | None:
        """What is wrong with the text board, where it is plain what that was meant to be."""
        board = self.text_board
        n = board and self._size_meant_by(board)
        if not board or not n or not is_meant_for(board, n):
            return None
        _printout, beside = self.beside_board
        if not board.queens and not _is_after(board, beside):  # the empty board that it starts from
            return None
        return next(flaws(board, n, beside.solutions[0] if beside.solutions else None), None)

    def _size_meant_by(self, board: TextBoard) -> int | None:
        """That of the one list beside it or, if it prints only the board, the program's N."""
        _printout, beside = self.beside_board
        if beside.solutions:
            return beside.n if len(beside.solutions) == 1 else None
        is_all = not beside.says.is_a_result and board.is_lettered and self.question.is_n_sure
        if board.is_ragged:  # with no list beside it, it may be anything
            return None
        return self.n if is_all and not self._read(self.lines)[1].is_right else None

    @cached_property
    def reading(self) -> tuple[Printout, Answer]:
        return (
            self.beside_board if self.board_flaw or not self.text_board else self._read(self.lines)
        )

    @property
    def printout(self) -> Printout:
        return self.reading[0]

    @property
    def answer(self) -> Answer:
        return self.reading[1]

    def _read(self, lines: Sequence[PrintedLine]) -> tuple[Printout, Answer]:
        printout = printout_of(lines, self.n, self.run.is_all_printed)
        answer = answer_in(printout, self.question, self.run.errors)
        doubtful = self.search.doubtful_work if self.search else ()
        if doubtful and answer.says is Says.NOTHING:
            answer = Answer(Says.UNREAD, self.n, doubtful[-1])
        return printout, answer

    @cached_property
    def wrong_step(self) -> Fault | None:
        """Where its search went wrong, if that was seen."""
        is_about_it = self.search and self.answer.n in (None, self.search.n)
        return first_wrong_step(self.search, self.answer) if self.search and is_about_it else None

    @cached_property
    def picture(self) -> Picture | None:
        """None if it shows no window that we can read."""
        if not self.run.frame:
            return None
        is_printed = self.answer.is_right_so_far
        is_known = self.question.is_n_sure or self.search
        n = self.answer.n if is_printed else self.n if is_known else None
        return picture_in(self.run.frame, n)

    def moves_by(self, line: PrintedLine) -> int:
        return self.search.tree.moves_by(line.clock) if self.search else 0

    @property
    def all_moves(self) -> int:
        return len(self.search.tree.moves) if self.search else 0


def _is_after(board: TextBoard, answer: Answer) -> bool:
    return answer.line is not None and board.rows[0].line.clock > answer.line.clock
