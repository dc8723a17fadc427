"""The child process that tries edits. The program touches no file, process or window."""

import ast
import builtins
import io
import operator
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, NamedTuple

from hetmany.homework.causes.edits import Edit, EditKind, edits
from hetmany.homework.judging.case import Case, solution_count
from hetmany.homework.judging.result import RIGHT, Result, Says, result_of
from hetmany.homework.running.record import Ending, Job, PrintedLine, send_batch
from hetmany.homework.traits import traits_of

MOST_LINES = 3
TURNS_AT_4, MOST_TURNS = 10_000, 4_000_000  # of loops and calls; four times more for each next N
MOST_PRINTED = 20_000  # lines


class Trial(NamedTuple):
    """The program, set to one N. Its own N comes last."""

    n: int
    text: str
    answers: tuple[str, ...]
    arguments: tuple[str, ...]


class Wanted(NamedTuple):
    """What the result must hold, so that no edit passes by hiding what was wrong."""

    a_count: bool
    a_board: bool
    all_boards: bool


class TooLong(BaseException):
    pass


def main(job: Job, more: Any) -> None:
    """Sends the line and the kind of each edit that turns the result right."""
    trials, wanted = more
    channel, deadline = os.fdopen(os.dup(1), "wb"), time.monotonic() + job.max_seconds
    vars(time)["sleep"] = lambda seconds: None
    *smaller, own = (Program(Trial(*each), Wanted(*wanted)) for each in trials)
    # A small board on which it already fails sifts the edits quickly. The others confirm.
    failing = next((each for each in smaller if not each.is_right(None)), None)
    programs = [failing, *(p for p in smaller if p is not failing), own] if failing else [own]
    found: set[int] = set()
    is_undoing = False
    for is_bold in (False, True):
        for same in zip(*(edits(program.tree, is_bold) for program in programs), strict=True):
            if time.monotonic() > deadline or len(found) == MOST_LINES:
                return
            if found and same[0].kind is EditKind.UNDOING and not is_undoing:
                return  # something plainer has mended it
            is_new = same[0].line not in found and not _resizes(same[-1], own.trial.n)
            if is_new and all(map(Program.is_right, programs, same)):
                found.add(same[0].line)
                is_undoing = same[0].kind is EditKind.UNDOING
                send_batch(channel, (same[0].line, int(same[0].kind)))


def _resizes(edit: Edit, n: int) -> bool:
    old, new = getattr(edit.owner, edit.field), edit.value
    gone = set(old) - set(new) if isinstance(old, list) else {old}
    return any(isinstance(node, ast.Constant) and node.value == n for node in gone)


class Program:
    def __init__(self, trial: Trial, wanted: Wanted) -> None:
        self.trial, self.wanted = trial, wanted
        self.tree = ast.parse(trial.text)
        self.traits = traits_of([self.tree], trial.text)._replace(size=trial.n)
        self.judged: dict[tuple[str, ...], bool] = {}

    def is_right(self, edit: Edit | None) -> bool:
        try:
            printed = self._printed(self._compiled(edit))
        except (Exception, TooLong):
            return False
        texts = tuple(line.text for line in printed)
        if texts not in self.judged:
            result = result_of(Case(self.trial.n, printed, Ending("finished"), self.traits))
            self.judged[texts] = result.says in RIGHT and self._is_whole(result)
        return self.judged[texts]

    def _is_whole(self, result: Result) -> bool:
        total, is_counted = solution_count(self.trial.n), result.says is Says.RIGHT_COUNT
        has = Wanted(is_counted, bool(result.solutions), is_counted or result.number == total)
        return total == 0 or all(map(operator.ge, has, self.wanted))

    def _compiled(self, edit: Edit | None) -> Any:
        """With a count of turns in each loop and function, since an edit may make it endless."""
        before = edit and getattr(edit.owner, edit.field)
        if edit:
            setattr(edit.owner, edit.field, edit.value)
        bodies = list(_repeated_blocks(self.tree.body))
        for body in bodies:
            body.insert(0, _TURN)
        try:
            return compile(self.tree, "program", "exec", dont_inherit=True)
        finally:
            for body in bodies:
                del body[0]
            if edit:
                setattr(edit.owner, edit.field, before)

    def _printed(self, code: Any) -> list[PrintedLine]:
        n, _, answers, arguments = self.trial
        turns = repeat(None, min(MOST_TURNS, TURNS_AT_4 * 4 ** max(0, min(n, 10) - 4)))
        typed = chain(answers, repeat(answers[-1], 20))
        names = {"__name__": "__main__", "__turns__": turns, "__TooLong__": TooLong}
        vars(builtins)["input"] = lambda prompt="": next(typed)
        sys.argv, sys.stdin = ["program", *arguments], io.StringIO("\n".join(answers) + "\n")
        sys.stdout = sys.stderr = output = _Output()
        with suppress(SystemExit):
            exec(code, names)
        output.write("\n")
        return output.lines


_TURN = ast.parse("if next(__turns__, True): raise __TooLong__").body[0]


def _repeated_blocks(block: Sequence[ast.AST]) -> Iterator[list[ast.stmt]]:
    for statement in block:
        if isinstance(statement, ast.For | ast.While | ast.FunctionDef):
            yield statement.body
        for field in ("body", "orelse", "handlers", "finalbody"):
            yield from _repeated_blocks(getattr(statement, field, ()))


class _Output(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[PrintedLine] = []
        self.begun = ""

    def write(self, text: str, /) -> int:
        *ended, self.begun = (self.begun + text).split("\n")
        line = sys._getframe(1).f_lineno
        self.lines += (PrintedLine(each, len(self.lines), line) for each in ended)
        if len(self.lines) > MOST_PRINTED or len(self.begun) > 50 * MOST_PRINTED:
            raise TooLong
        return len(text)
