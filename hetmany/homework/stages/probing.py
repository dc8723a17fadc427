"""What each function must do. They are judged by what they do together, never by our arrays."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from hetmany.homework.running import trials
from hetmany.homework.running.failures import failure, stack_at
from hetmany.homework.running.statements import calls
from hetmany.homework.running.values import shown
from hetmany.homework.stages.bench import PLACE, REMOVE, SEARCH, TEST, Bench, Habit

Position = tuple[int, ...]  # a choice for each line
Probe = tuple[int, ...]  # queens are placed, line after line; a 0 takes the last one off
DOUBT = 20  # a habit that the text doesn't suggest must do this many times better


class Finding(NamedTuple):
    what: str  # a key of wording.FINDINGS
    calls: tuple[str, ...] = ()  # that lead to the failure; the last one fails
    gave: Any = None  # its value as text, or the fields of an Ending
    queens: Position = ()
    choice: int = 0  # in the next line, which was asked about


def findings(bench: Bench, solutions: Sequence[Position]) -> tuple[Any, ...]:
    """A finding for each function; whether lines are columns; the line that calls them first."""
    found = [_obstacle(bench, function) for function in range(4)]
    habit, short = bench.habits()[0], product(range(1, bench.n + 1), repeat=2)
    prefixes = {each[:at] for each in (*solutions, *short) for at in range(bench.n)}
    positions = sorted(filter(_is_peaceful, prefixes), key=lambda each: (len(each), each))
    if not found[TEST]:
        habit, found[TEST], found[PLACE] = _pair(bench, positions, found[PLACE])
    if found[REMOVE] in (None, Finding("empty")) and found[PLACE] == Finding("right"):
        fault = next(_failures(bench, habit, _removals(positions, bench.n)), None)
        found[REMOVE] = (fault and (found[REMOVE] or fault)) or Finding("right")
    below = [each or Finding("waits") for each in found[:SEARCH]]
    if not found[SEARCH] and not any(each.calls for each in below):
        search = _search(bench, habit)
        is_founded = all(each.what == "right" for each in below)
        found[SEARCH] = search if is_founded or search.what == "right" else None
    is_column_first = "".join(bench.parameters(TEST)[1])[:1].lower() in ("k", "c")
    plain = [tuple(each or Finding("waits")) for each in found]
    return plain, is_column_first == habit.is_line_first, bench.called_at if bench.can_show else -1


def _obstacle(bench: Bench, function: int) -> Finding | None:
    if not (node := bench.nodes[function]):
        return Finding("cannot" if bench.spelt[function] else "missing")
    values = (
        getattr(each, "value", None) if type(each) is ast.Expr else each for each in node.body
    )
    if all(isinstance(value, ast.Pass | ast.Constant) for value in values):
        return Finding("empty")
    is_callable = len(bench.parameters(function)[1]) == (1 if function == SEARCH else 2)
    return None if is_callable else Finding("cannot")


@cache
def _is_peaceful(position: Position) -> bool:
    pairs = combinations(enumerate(position), 2)
    return all(abs(one - other) not in (0, j - i) for (i, one), (j, other) in pairs)


def _removals(positions: list[Position], n: int) -> Iterator[Probe]:
    """The last queen is taken off. Then another takes her place, as in a search."""
    yield from ((*each, 0) for each in positions[1:])
    for *rest, last in positions[1:]:
        others = (k for k in range(1, n + 1) if k != last and _is_peaceful((*rest, k)))
        yield from [(*rest, last, 0, other) for other in others][:1]


def _failures(bench: Bench, habit: Habit, probes: Iterator[Probe]) -> Iterator[Finding]:
    """After each probe, dopuszczalny must accept exactly the safe squares of the next line."""
    test, place, remove = (bench.caller(function, habit) for function in (TEST, PLACE, REMOVE))
    for probe in probes:
        bench.reset()
        queens: Position = ()
        made: tuple[str, ...] = ()
        try:
            for choice in probe:
                text, call = place(len(queens) + 1, choice) if choice else remove(*_last(queens))
                made, queens = (*made, text), (*queens, choice) if choice else queens[:-1]
                call()
            for choice in range(1, bench.n + 1):
                text, call = test(len(queens) + 1, choice)
                made = (*made[: len(probe)], text)
                answer, is_safe = call(), _is_peaceful((*queens, choice))
                if bool(answer) != is_safe:
                    what = "accepts" if answer else "nothing" if answer is None else "refuses"
                    yield Finding(what, made, shown(answer), queens, choice)
        except (Exception, SystemExit, trials.TooLong) as error:
            yield from [_raised(bench, error, made)._replace(queens=queens)] * bench.n


def _last(queens: Position) -> tuple[int, int]:
    return len(queens), queens[-1]


def _raised(bench: Bench, error: BaseException, made: tuple[str, ...]) -> Finding:
    if isinstance(error, trials.TooLong):
        return Finding("endless", made)
    own = [each for each in stack_at(error) if each[0].f_code.co_filename == trials.FILE]
    return Finding("raises", made, tuple(failure(error, own, bench.text, bench.answers)))


def _pair(
    bench: Bench, positions: list[Position], obstacle: Finding | None
) -> tuple[Habit, Finding, Finding | None]:
    """The habit under which dopuszczalny and zapisz do best, and the finding for each."""
    tried = {}
    for habit in bench.habits():
        tried[habit] = list(_failures(bench, habit, iter([()] if obstacle else positions)))
        if not tried[habit]:
            break
    likeliest = next(iter(tried))
    habit = min(tried, key=lambda each: len(tried[each]) * (1 if each == likeliest else DOUBT))
    fault, right = next(iter(tried[habit]), None), Finding("right")
    if not fault:
        is_proved = not obstacle or _covers(_lines_read(bench, habit), bench.n)
        return habit, right if is_proved else Finding("empty board"), obstacle or right
    is_in_test = fault.calls[-1].startswith(bench.spelt[TEST])
    if not fault.queens or (is_in_test and fault.what not in ("accepts", "refuses")):
        return habit, fault, obstacle
    if _covers(_lines_read(bench, habit), bench.n):
        return habit, right, fault
    if not is_in_test:
        return habit, Finding("empty board"), fault
    if _covers(_lines_marked(bench, habit), bench.n):
        return habit, fault, None
    return habit, Finding("pair"), fault


def _lines_read(bench: Bench, habit: Habit) -> Iterator[set[Position]]:
    """For each cell of the program's lists, the squares that are refused once it is flipped."""
    test, squares = bench.caller(TEST, habit), list(product(range(1, bench.n + 1), repeat=2))
    bench.reset()
    for cells in (each for each in bench.lists().values() if len(each) <= 4 * bench.n):
        for index, cell in enumerate(cells):
            cells[index] = not cell
            with suppress(Exception, trials.TooLong):
                yield {square for square in squares if not test(*square)[1]()}
            cells[index] = cell


def _lines_marked(bench: Bench, habit: Habit) -> Iterator[set[Position]]:
    """For each cell, the squares whose zapisz changes it."""
    place, marked = bench.caller(PLACE, habit), defaultdict(set)
    for square in product(range(1, bench.n + 1), repeat=2):
        bench.reset()
        before = {name: cells[:] for name, cells in bench.lists().items()}
        with suppress(Exception, trials.TooLong):
            place(*square)[1]()
            for name, cells in before.items():
                for index in (i for i, cell in enumerate(cells) if bench.value(name)[i] != cell):
                    marked[name, index].add(square)
    yield from marked.values()


def _covers(groups: Iterator[set[Position]], n: int) -> bool:
    """Is there a cell for every line of attack? Then the function keeps flags, and rightly."""
    lines = defaultdict(set)
    for line, choice in product(range(1, n + 1), repeat=2):
        for key in enumerate((choice, line + choice, line - choice)):
            lines[key].add((line, choice))
    found = list(groups)
    return all(squares in found for squares in lines.values())


def _search(bench: Bench, habit: Habit) -> Finding:
    """probuj must reach a solution, and then stop at it, return it or do something with it."""
    bench.reset()
    boards: list[Position] = [()]
    text, call = bench.caller(SEARCH, habit)(1)
    _follow(bench, habit, boards)
    bench.names["__turns__"], printed = trials.turns_for(bench.n), getattr(sys.stdout, "lines", [])
    printed.clear()
    try:
        value = call()
        value = list(value) if hasattr(value, "__next__") else value
    except SystemExit:
        value = None
    except (Exception, trials.TooLong) as error:
        is_slow = isinstance(error, trials.TooLong) and (bench.n > 9 or printed)
        return Finding("cannot") if is_slow else _raised(bench, error, (text,))
    ends = [each[at : at + bench.n] for each in bench.lists().values() for at in (0, 1)]
    stays = any(_solves(each, bench.n) for each in (boards[-1], value, *ends))
    is_reached = any(_solves(each, bench.n) for each in boards)
    is_used = printed or _keeps_results(bench) or type(value) not in (bool, type(None))
    if (stays and value is not False) or (is_reached and is_used):
        return Finding("right")
    if is_used and max(map(len, boards)) in (0, bench.n - 1) and (value or printed):
        return Finding("cannot")  # it may place queens without zapisz
    return Finding("unnoticed" if is_reached else "no solution", (text,), shown(value))


def _follow(bench: Bench, habit: Habit, boards: list[Position]) -> None:
    """From now on, zapisz and wymaz also note the board that they leave."""

    def followed(function: int) -> Any:
        original, (every, ours) = bench.names[bench.spelt[function]], bench.parameters(function)
        is_swapped = ours[::-1] == bench.parameters(TEST)[1]

        def call(*values: Any, **named: Any) -> Any:
            with suppress(Exception):
                given = dict(zip(every, values, strict=False)) | named
                pair = [given[name] + 1 - habit.first for name in ours]
                line, choice = pair if habit.is_line_first != is_swapped else pair[::-1]
                boards.append(boards[-1][: line - 1] + (choice,) * (function == PLACE))
            return original(*values, **named)

        return call

    for function in (each for each in (PLACE, REMOVE) if bench.nodes[each]):
        bench.names[bench.spelt[function]] = followed(function)


def _solves(value: Any, n: int) -> bool:
    is_numbers = type(value) in (list, tuple) and all(type(each) is int for each in value)
    is_full = is_numbers and len(value) == n and max(value) - min(value) == n - 1
    return is_full and _is_peaceful(tuple(value))


def _keeps_results(bench: Bench) -> bool:
    """Can it count or collect, or does it only call the other three?"""
    parts = list(ast.walk(bench.nodes[SEARCH] or ast.Pass()))
    others = (p for p in parts if isinstance(p, ast.Call) and not calls(p, *bench.spelt, "range"))
    counters = (p.target for p in parts if isinstance(p, ast.AugAssign))
    is_counting = any(not isinstance(each, ast.Name) for each in counters)
    return any(others) or is_counting or any(isinstance(p, ast.Global) for p in parts)
