"""Try small edits to a program, and send back what it prints with each."""

import ast
import time
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from hetmany.homework.child.protocol import EXCEPTION, LIMITS, Ending, Report, Request
from hetmany.homework.child.trials import Trial, compiled, request_for, turns_for
from hetmany.homework.program.edits import edits
from hetmany.homework.program.version import Version

FEWEST_TURNS = 200_000  # that an edited program is given on a large board
FEW_EDITS = 10
SLOWDOWN = 4  # a mended program seldom takes much longer, and a spoilt one often does


def edited_reports(
    versions: Sequence[Version], size: int, is_bold: bool, chosen: Collection[int], request: Request
) -> Iterator[tuple[tuple[int, int], Any]]:
    """Yield an edit's number and a version's place, with the report of that run.

    Edits with which it breaks down are left out.
    """
    deadline = time.process_time() + request.max_seconds
    programs = [Editable(request_for(request, each), each.n or size, is_bold) for each in versions]
    if len(chosen) > FEW_EDITS:
        programs[0].measure()
    for number in chosen:
        for place, program in enumerate(programs):
            if time.process_time() > deadline:
                return
            report = program.report_with(number)
            if report.ending[0] in (EXCEPTION, *LIMITS):
                break
            yield (number, place), tuple(report)


class HastyTrial(Trial):
    def failure(self, error: BaseException) -> Ending:
        return Ending(EXCEPTION)  # the details would be slow to gather


class Editable:
    def __init__(self, request: Request, n: int, is_bold: bool) -> None:
        self.request = request._replace(keeps_pixels=False)
        self.tree = ast.parse(request.text)
        self.edits = list(edits(self.tree, is_bold))
        self.turns = turns_for(n)

    def measure(self) -> None:
        """Give an edited program only a few times the turns that this one takes."""
        unedited = HastyTrial(self.request, self.turns)
        unedited.run(compiled(self.tree, self.request.file))
        used = self.turns - unedited.turns_left if unedited.turns_left else 0  # or it is endless
        self.turns = min(self.turns, max(FEWEST_TURNS, SLOWDOWN * used))

    def report_with(self, number: int) -> Report:
        edit = self.edits[number]
        original = getattr(edit.owner, edit.field)
        trial = HastyTrial(self.request, self.turns)
        setattr(edit.owner, edit.field, edit.value)
        try:
            trial.run(compiled(self.tree, self.request.file))
        except (SyntaxError, ValueError, TypeError):  # the edit makes no program
            trial.ending = Ending(EXCEPTION)
        finally:
            setattr(edit.owner, edit.field, original)
        return trial.report()
