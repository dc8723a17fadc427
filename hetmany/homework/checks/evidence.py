"""All that is known of one program. A run is made, and read, when a check first asks for it."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from hetmany.common.threads import in_threads, stop_if_dropped
from hetmany.homework.assignment import Assignment, Requirement, Setup, Task
from hetmany.homework.checks.case import Case
from hetmany.homework.child.functions import search as function_trials
from hetmany.homework.child.functions.finding import Finding, Findings
from hetmany.homework.child.protocol import EXCEPTION
from hetmany.homework.program.resizing import given_on_input, own_version, resized
from hetmany.homework.program.source import Source
from hetmany.homework.program.version import Version
from hetmany.homework.reading.question import Says
from hetmany.homework.replay.searches import searches_in
from hetmany.homework.running.run import Run
from hetmany.homework.running.runs import Runs, facts_of
from solver import results, solutions
from solver.symmetry import family

UNSOLVABLE_SIZES = (2, 3)
SMALL_SIZES = (4, 5, 6)  # tried unasked
INPUT_SIZES = range(4, 11)
FUNCTION_SIZES = range(4, 13)  # at which the lesson's functions are tried
WAITING_SECONDS = 0.1  # between looks at whether anybody still wants the runs
BACKTRACKING_SIZE = 6  # small, and yet any search must go back


class Evidence:
    def __init__(self, source: Source, setup: Setup, keeps_lines: bool = False) -> None:
        self.facts = facts_of(source, setup)
        self.runs = Runs(self.facts, keeps_lines)
        self.own = own_version(self.facts)
        self._resizings: dict[tuple[int, int, bool], Version | None] = {}
        self._first_looks: dict[tuple[Version, Task | None], Case] = {}
        self._closer_looks: dict[tuple[Version, Task | None], list[Case]] = {}
        self._findings: dict[tuple[Version, int], Findings | None] = {}

    def gather(self, assignment: Assignment) -> None:
        """Make in one process all the trials that this assignment is likely to need."""
        self.runs.asked_sizes = assignment.sizes
        size = self.facts.numbers.size
        versions = [self.own, *self._likely_versions(assignment, size)]
        self._try(versions, self._for_functions(size))

    def gather_with_trace(self, assignment: Assignment) -> None:
        """Likewise, while its own run is traced in another process."""
        calls: list[Callable[[], object]] = [
            partial(self.gather, assignment),
            partial(self.runs.traced, self.own),
        ]
        with closing(in_threads(calls, len(calls), WAITING_SECONDS)) as running:
            for _progress in running:
                stop_if_dropped()

    def _likely_versions(self, assignment: Assignment, size: int | None) -> Iterator[Version]:
        sizes = set(assignment.sizes or SMALL_SIZES)
        if self.facts.reads_input or assignment.requires(Requirement.NONE):
            sizes.update(UNSOLVABLE_SIZES)
        if size:
            yield from filter(None, (self._resized(size, n) for n in sorted(sizes - {size})))
        if self.facts.reads_input and assignment.requires(Requirement.INPUT):
            yield from (given_on_input(self.facts, size, n) for n in INPUT_SIZES if n != size)

    def _try(self, versions: list[Version], functions: tuple[Version, int] | None) -> None:
        if not functions or functions in self._findings:
            self.runs.try_together(versions)
            return
        spelt = [node.name if node else "" for node in self.facts.lesson_functions]
        known = family(next(results(solutions(functions[1]))))
        probe = partial(function_trials.findings, *functions, spelt, known)
        sent = self.runs.try_together(versions, probe).get(function_trials.KEY)
        found = sent and Findings(*sent)
        self._findings[functions] = found and found._replace(
            functions=list(map(Finding._make, found.functions))
        )

    def _for_functions(self, size: int | None) -> tuple[Version, int] | None:
        """The version on which the lesson's functions are tried, with its N."""
        if not self.facts.lesson_functions or not size:
            return None
        if size in FUNCTION_SIZES:
            return self.own, size
        smaller = self._resized(size, BACKTRACKING_SIZE)
        return smaller and (smaller, BACKTRACKING_SIZE)

    @property
    def function_version(self) -> tuple[Version, int] | None:
        is_sure = self.facts.numbers.is_size_sure
        return self._for_functions(self.facts.numbers.size if is_sure else self.size)

    @property
    def findings(self) -> Findings | None:
        """None where the functions can't be tried."""
        if not (functions := self.function_version):
            return None
        self._try([], functions)
        return self._findings[functions]

    @property
    def size(self) -> int | None:
        """The program's own N: as its result shows it, or its search, or else its text."""
        first = self.first_look(self.own)
        if first.answer.is_right_so_far:
            return first.answer.n
        return max(filter(None, (case.n for case in self.closer_looks(self.own))), default=None)

    def at(self, n: int) -> Version | None:
        """The program set to this N, if that can be done."""
        if n == self.size:
            return self.own
        return self._resized(self.size, n) if self.size else None

    def _resized(self, old: int, new: int) -> Version | None:
        change = old, new, new in self.runs.asked_sizes
        if change not in self._resizings:
            self._resizings[change] = resized(self.facts, *change)
        return self._resizings[change]

    def first_look(self, version: Version, task: Task | None = None) -> Case:
        """What it prints, read alone."""
        if (version, task) not in self._first_looks:
            self._first_looks[version, task] = Case(self.runs.first(version), self.facts, task)
        return self._first_looks[version, task]

    def closer_looks(self, version: Version, task: Task | None = None) -> list[Case]:
        """A case for each of its searches or, if none is found, one for the whole run."""
        if (version, task) not in self._closer_looks:
            self._closer_looks[version, task] = list(self._look_closer(version, task))
        return self._closer_looks[version, task]

    def _look_closer(self, version: Version, task: Task | None) -> Iterator[Case]:
        if task is not None:  # the searches are the same for any task
            for case in self.closer_looks(version):
                yield Case(case.run, self.facts, task, case.search, is_closer_look=True)
            return
        run = self._borne_out(version)
        alone = Case(run, self.facts, None, is_closer_look=True)
        searches = searches_in(run, self.facts, alone.answer) if run.is_traced else []
        yield from [Case(run, self.facts, None, each, True) for each in searches] or [alone]

    def _borne_out(self, version: Version) -> Run:
        """The traced run, unless a plain one goes otherwise: our tracer convicts nobody."""
        traced = self.runs.traced(version)
        if not self._needs_a_plain_run(traced, self.runs.trial(version)):
            return traced
        plain = self.runs.plain(version)
        return traced if plain.was_stopped or self._gist(plain) == self._gist(traced) else plain

    def _needs_a_plain_run(self, traced: Run, trial: Run | None) -> bool:
        has_crashed, says = self._gist(traced)
        if self.facts.is_random and not has_crashed:  # any two of its runs may differ
            return False
        if trial:
            return traced.was_stopped or self._gist(trial) != (has_crashed, says)
        return not traced.was_stopped and (has_crashed or says > Says.UNCLEAR)

    def _gist(self, run: Run) -> tuple[bool, Says]:
        return run.ending.reason == EXCEPTION, Case(run, self.facts, None).answer.says
