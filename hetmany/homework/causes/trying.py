"""Try edits, in a child process. The program touches no file, process or window."""

import ast
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import repeat
from operator import length_hint
from types import CodeType

from hetmany.homework.causes.edits import Edit, EditKind, edits
from hetmany.homework.judging.case import Case
from hetmany.homework.judging.result import RIGHT, result_of, tasks_done
from hetmany.homework.replay import Task
from hetmany.homework.running import trials
from hetmany.homework.running.record import Ending, Job
from hetmany.homework.running.terminal import as_shown
from hetmany.homework.running.trials import Version
from hetmany.homework.traits import traits_of

MOST_CAUSES = 3
FEWEST_TURNS = 200_000  # that an edited program is given on a large board
FIRST_LINES = 100  # of a long output, which is slow to read whole


def mending(versions: list[Version], wanted: set[Task], job: Job) -> Iterator[tuple[int, int]]:
    """Yields the line of each edit that turns the result right, and the rank of its kind."""
    deadline = time.monotonic() + job.max_seconds
    *smaller, own = (Program(job, each, wanted) for each in versions)
    if own.is_right(None):
        return  # it doesn't fail here, so no edit can be said to mend it
    # A small board on which it already fails sifts the edits quickly. The others confirm.
    failing = next((each for each in smaller if not each.is_right(None)), None)
    programs = [failing, *(p for p in smaller if p is not failing), own] if failing else [own]
    found: set[int] = set()
    is_undoing = False
    for is_bold in (False, True):
        for same in zip(*(edits(program.tree, is_bold) for program in programs), strict=True):
            if time.monotonic() > deadline or len(found) == MOST_CAUSES:
                return
            if found and same[0].kind is EditKind.UNDOING and not is_undoing:
                return  # something plainer has mended it
            is_new = same[0].line not in found and not _resizes(same[-1], own.version.n)
            if is_new and all(map(Program.is_right, programs, same)):
                found.add(same[0].line)
                is_undoing = same[0].kind is EditKind.UNDOING
                yield same[0].line, list(EditKind).index(same[0].kind)


def _resizes(edit: Edit, n: int) -> bool:
    old, new = getattr(edit.owner, edit.field), edit.value
    gone = set(old) - set(new) if isinstance(old, list) else {old}
    return any(isinstance(node, ast.Constant) and node.value == n for node in gone)


class Program:
    """`wanted` are the tasks of which it must do one, so that no edit passes by hiding a result."""

    def __init__(self, job: Job, version: Version, wanted: set[Task]) -> None:
        self.job, self.version, self.wanted = job, version, wanted
        self.tree = ast.parse(version.text)
        self.traits = traits_of([self.tree], version.text).at(version.n)
        self.turns = length_hint(trials.turns_for(version.n))
        self.judged: dict[tuple[str, ...], bool] = {}

    def is_right(self, edit: Edit | None) -> bool:
        turns = repeat(None, self.turns)
        try:
            code = self._compiled(edit)
            printed = as_shown(trials.output_of(self.job, self.version, code, turns))
        except (Exception, trials.TooLong):
            return False
        finally:
            if not edit:  # a mended program seldom takes much longer, and a spoilt one often does
                used = self.turns - length_hint(turns)
                self.turns = min(self.turns, max(FEWEST_TURNS, 4 * used))
        texts = tuple(line.text for line in printed)
        if texts not in self.judged:
            case = Case(self.version.n, printed, Ending("finished"), self.traits)
            start = replace(case, printed=printed[:FIRST_LINES], is_all_printed=False)
            is_hopeless = len(printed) > FIRST_LINES and result_of(start).board  # a wrong one
            result = result_of(start if is_hopeless else case)
            self.judged[texts] = result.says in RIGHT and bool(tasks_done(result) & self.wanted)
        return self.judged[texts]

    def _compiled(self, edit: Edit | None) -> CodeType:
        with ExitStack() as undo:
            if edit:
                undo.callback(setattr, edit.owner, edit.field, getattr(edit.owner, edit.field))
                setattr(edit.owner, edit.field, edit.value)
            return trials.compiled(self.tree)
