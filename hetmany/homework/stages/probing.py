"""What each function must do. They are judged by what they do together, never by our arrays."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from hetmany.homework.running import trials
from hetmany.homework.running.failures import failure
from hetmany.homework.running.record import Job
from hetmany.homework.running.statements import calls, walk_tb
from hetmany.homework.running.values import shown
from hetmany.homework.stages.bench import NUMBERS_TAKEN, PLACE, REMOVE, SEARCH, TEST, Bench

Position = tuple[int, ...]  # a choice for each line
Probe = tuple[int, ...]  # queens are placed, line after line; a 0 takes the last one off
DOUBT = 20  # a habit that the text doesn't suggest must do this many times better
_PLACEHOLDER = re.compile(
    r"(?s)pass|\.\.\.|['\"].*|return( None)?|raise NotImpl.*|print\('[^']*'\)"
)


class Finding(NamedTuple):
    what: str  # "right", or a key of UNTRIED or FAILED in wording.py
    calls: tuple[str, ...] = ()  # that lead to the failure; the last one fails
    gave: Any = None  # its value as text, or the fields of an Ending
    queens: Position = ()
    choice: int = 0  # in the next line, which was asked about


RIGHT, EMPTY, CANNOT, WAITS = map(Finding, ("right", "empty", "cannot", "waits"))


def findings(
    version: trials.Version, spelt: Sequence[str], solutions: Sequence[Position], job: Job
) -> Iterator[tuple[str, Any]]:
    """A finding for each function; whether lines are columns; the line that calls them first."""
    bench = Bench(job, version, spelt)
    prefixes = {each[:at] for each in (*solutions, *_squares(bench)) for at in range(bench.n)}
    positions = sorted(filter(_is_peaceful, prefixes), key=lambda each: (len(each), each))
    test, place, remove, search = (_obstacle(bench, function) for function in range(4))
    if not test:
        test, place = _pair(bench, positions, place)
    if place == RIGHT and remove in (None, EMPTY):  # there may be nothing to undo
        fault = next(_failures(bench, _removals(positions, bench.n)), None)
        remove = (remove or fault) if fault else RIGHT
    below = [each or WAITS for each in (test, place, remove)]
    if not search and not any(each.calls for each in below):
        found = _search(bench)
        search = found if found == RIGHT or below == [RIGHT] * 3 else None
    is_column_first = "".join(bench.ours[TEST]).lower().startswith(("k", "c"))
    by_columns = is_column_first == bench.habit.is_line_first
    yield "stages", (list(map(tuple, (*below, search or WAITS))), by_columns, bench.called_at)


def _squares(bench: Bench) -> list[Position]:
    return list(product(range(1, bench.n + 1), repeat=2))


def _obstacle(bench: Bench, function: int) -> Finding | None:
    """Why a function can't be tried."""
    if not (node := bench.nodes[function]):
        return CANNOT if bench.spelt[function] else Finding("missing")
    if all(_PLACEHOLDER.fullmatch(ast.unparse(each)) for each in node.body):
        return EMPTY
    return None if len(bench.ours[function]) == NUMBERS_TAKEN[function] else CANNOT


@cache
def _is_peaceful(position: Position) -> bool:
    pairs = combinations(enumerate(position), 2)
    return all(abs(one - other) not in (0, j - i) for (i, one), (j, other) in pairs)


def _removals(positions: list[Position], n: int) -> Iterator[Probe]:
    """The last queen is taken off. Then another takes her place, as in a search."""
    positions = [each for each in positions[1:] if len(each) != 2 or each[0] == 1]  # a few will do
    yield from ((*each, 0) for each in positions)
    for *rest, last in positions:
        others = (k for k in range(1, n + 1) if k != last and _is_peaceful((*rest, k)))
        yield from [(*rest, last, 0, other) for other in others][:1]


def _failures(bench: Bench, probes: Iterable[Probe]) -> Iterator[Finding]:
    """After each probe, dopuszczalny must accept exactly the safe squares of the next line."""
    for probe in probes:
        bench.reset()
        queens: Position = ()
        try:
            for choice in probe:
                moved = (*queens, choice) if choice else queens  # it ends with the queen that moves
                queens = moved if choice else moved[:-1]
                bench.call(PLACE if choice else REMOVE, len(moved), moved[-1])
            for choice in range(1, bench.n + 1):
                del bench.calls[len(probe) :]
                answer = bench.call(TEST, len(queens) + 1, choice)
                if bool(answer) != _is_peaceful((*queens, choice)):
                    what = "accepts" if answer else "nothing" if answer is None else "refuses"
                    yield Finding(what, bench.spelt_calls(), shown(answer), queens, choice)
        except (Exception, SystemExit, trials.TooLong) as error:
            yield from [_raised(bench, error)._replace(queens=queens)] * bench.n


def _raised(bench: Bench, error: BaseException) -> Finding:
    if isinstance(error, trials.TooLong):
        return Finding("endless", bench.spelt_calls())
    own = [
        each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename == trials.FILE
    ]
    ending = failure(error, own, bench.text, bench.answers)
    return Finding("raises", bench.spelt_calls(), tuple(ending))


def _pair(
    bench: Bench, positions: list[Position], obstacle: Finding | None
) -> tuple[Finding, Finding | None]:
    """The findings for dopuszczalny and zapisz. The bench keeps the habit that suits them best."""
    tried = {}
    for habit in bench.habits:
        bench.habit = habit
        tried[habit] = list(_failures(bench, [()] if obstacle else positions))
        if not tried[habit]:
            break
    bench.habit = min(tried, key=lambda h: len(tried[h]) * (1 if h == bench.habits[0] else DOUBT))
    if not (fault := next(iter(tried[bench.habit]), None)):
        is_proved = not obstacle or _covers(bench, _lines_read(bench))
        return RIGHT if is_proved else Finding("empty board"), obstacle or RIGHT
    is_in_test = fault.calls[-1].startswith(bench.spelt[TEST])
    if not fault.queens or (is_in_test and fault.what not in ("accepts", "refuses")):
        return fault, obstacle
    if _covers(bench, _lines_read(bench)):
        return RIGHT, fault
    if not is_in_test:
        return Finding("empty board"), fault
    return (fault, None) if _covers(bench, _lines_marked(bench)) else (Finding("pair"), fault)


def _lines_read(bench: Bench) -> Iterator[set[Position]]:
    """For each cell of the program's lists, the squares that are refused once it is flipped."""
    bench.reset()
    for cells in (each for each in bench.lists().values() if len(each) <= 4 * bench.n):
        for index, cell in enumerate(cells):
            cells[index] = not cell
            with suppress(Exception, trials.TooLong):
                yield {square for square in _squares(bench) if not bench.call(TEST, *square)}
            cells[index] = cell


def _lines_marked(bench: Bench) -> Iterator[set[Position]]:
    """For each cell, the squares whose zapisz changes it."""
    marked = defaultdict(set)
    for square in _squares(bench):
        bench.reset()
        before = {name: cells[:] for name, cells in bench.lists().items()}
        with suppress(Exception, trials.TooLong):
            bench.call(PLACE, *square)
            for name, cells in before.items():
                for index in (i for i, cell in enumerate(cells) if bench.value(name)[i] != cell):
                    marked[name, index].add(square)
    yield from marked.values()


def _covers(bench: Bench, groups: Iterator[set[Position]]) -> bool:
    """Is there a cell for every line of attack? Then the function keeps flags, and rightly."""
    lines = defaultdict(set)
    for line, choice in _squares(bench):
        for key in enumerate((choice, line + choice, line - choice)):
            lines[key].add((line, choice))
    found = list(groups)
    return all(squares in found for squares in lines.values())


def _search(bench: Bench) -> Finding:
    """probuj must reach a solution, and then stop at it, return it or do something with it."""
    bench.reset()
    boards: list[Position] = [()]
    for function in (each for each in (PLACE, REMOVE) if bench.nodes[each]):
        _follow(bench, function, boards)
    bench.names["__turns__"], printed = trials.turns_for(bench.n), bench.output.lines
    printed.clear()
    try:
        value = bench.call(SEARCH, 1)
        value = list(value) if hasattr(value, "__next__") else value
    except SystemExit:
        value = None
    except (Exception, trials.TooLong) as error:
        is_slow = isinstance(error, trials.TooLong) and (bench.n > 9 or printed)
        return CANNOT if is_slow else _raised(bench, error)
    ends = [each[at : at + bench.n] for each in bench.lists().values() for at in (0, 1)]
    stays = any(_solves(each, bench.n) for each in (boards[-1], value, *ends))
    is_reached = any(_solves(each, bench.n) for each in boards)
    is_used = printed or _keeps_results(bench) or type(value) not in (bool, type(None))
    if (stays and value is not False) or (is_reached and is_used):
        return RIGHT
    if is_used and max(map(len, boards)) in (0, bench.n - 1) and (value or printed):
        return CANNOT  # it may place queens without zapisz
    return Finding("unnoticed" if is_reached else "no solution", bench.spelt_calls(), shown(value))


def _follow(bench: Bench, function: int, boards: list[Position]) -> None:
    """From now on, zapisz or wymaz also notes the board that it leaves."""
    original = bench.names[bench.spelt[function]]

    def followed(*values: Any, **named: Any) -> Any:
        with suppress(Exception):
            given = dict(zip(bench.parameters[function], values, strict=False)) | named
            pair = [given[name] + 1 - bench.habit.first for name in bench.ours[function]]
            line, choice = pair if bench.habit.is_line_first else pair[::-1]
            boards.append(boards[-1][: line - 1] + (choice,) * (function == PLACE))
        return original(*values, **named)

    bench.names[bench.spelt[function]] = followed


def _solves(value: Any, n: int) -> bool:
    is_numbers = type(value) in (list, tuple) and all(type(each) is int for each in value)
    is_full = is_numbers and len(value) == n and max(value) - min(value) == n - 1
    return is_full and _is_peaceful(tuple(value))


def _keeps_results(bench: Bench) -> bool:
    """Can it count or collect, or does it only call the other three?"""
    parts = list(ast.walk(bench.nodes[SEARCH] or ast.Pass()))
    known = *filter(None, bench.spelt), "range"
    others = (p for p in parts if isinstance(p, ast.Call) and not calls(p, *known))
    counters = (p.target for p in parts if isinstance(p, ast.AugAssign))
    is_counting = any(not isinstance(each, ast.Name) for each in counters)
    return any(others) or is_counting or any(isinstance(p, ast.Global) for p in parts)
