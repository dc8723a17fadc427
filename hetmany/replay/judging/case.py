"""A search together with all else that is known about its run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hetmany.replay.finding.reading import Style
from hetmany.replay.finding.search import Search
from hetmany.replay.judging.claims import Evidence, evidence_of
from hetmany.replay.judging.skips import filling_order
from hetmany.replay.record import Ending, Habits, Report
from solver.board import Square

WITHOUT_SOLUTION = (2, 3)  # every other board has one


@dataclass(frozen=True)
class Case:
    search: Search
    reports: Sequence[Report]
    ending: Ending
    habits: Habits
    shared_rows: bool = False
    alone: bool = True  # the run's only search, so all the output is about it

    @cached_property
    def evidence(self) -> Evidence:
        return evidence_of(self.search, self.reports)

    @cached_property
    def solutions(self) -> list[int]:
        return self.search.solutions()

    @cached_property
    def order(self) -> list[list[Square]] | None:
        """Its rows or columns as it fills them; None unless it backtracks in a fixed order."""
        backtracks = self.search.depth_first and self.search.style is not Style.WHOLE
        return filling_order(self.search) if backtracks else None

    @cached_property
    def followed_attacks(self) -> list[int]:
        """The positions that it went on from, though their last queen spoilt them."""
        search = self.search
        spoilt = (node for node in search.children if not search.peaceful[node])
        return sorted(node for node in spoilt if search.peaceful[search.parent[node]])

    @property
    def ended(self) -> bool:
        return self.ending.reason == "finished" and not self.search.cut_short

    @property
    def solvable(self) -> bool:
        return self.search.n not in WITHOUT_SOLUTION

    @property
    def confirmed(self) -> bool:
        """Does the output show that the program knows its solutions from other positions?"""
        evidence, right = self.evidence, len(self.solutions)
        counts_right = right > 0 and right in evidence.totals and not evidence.printed_wrong
        return evidence.shows_solutions or evidence.marks_solutions or counts_right
