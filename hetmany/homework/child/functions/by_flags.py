"""Judge each of the three functions apart from the others, by the flags that it reads or writes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hetmany.homework.child.functions import by_notes, flags
from hetmany.homework.child.functions.behaviour import BREAKDOWNS, breakdown
from hetmany.homework.child.functions.finding import (
    EITHER,
    PLACE,
    REMOVE,
    RIGHT,
    TEST,
    WAITS,
    Cell,
    Finding,
    Spot,
    attack,
)
from hetmany.homework.child.functions.flags import Cells, is_uniform
from hetmany.homework.child.functions.stopped import StoppedProgram


def apart(
    program: StoppedProgram, names: list[str], failure: Finding | None
) -> tuple[Finding, Finding, Finding]:
    """The three findings, where dopuszczalny only looks up flags in the lists with these names."""
    test, read = _testing(program, names, failure)
    marked = _marked_lines(program)
    if read and marked and failure:
        return _disagreeing(program, read, marked)
    if marked:
        place = by_notes.noting(program)
    else:
        place = program.obstacle(PLACE) or (_placing(program, read) if read else WAITS)
    cells = read or marked
    remove = program.obstacle(REMOVE) or (_removing(program, cells) if cells else WAITS)
    return test, place, remove


def _testing(
    program: StoppedProgram, names: list[str], failure: Finding | None
) -> tuple[Finding, Cells | None]:
    """The finding for dopuszczalny and, if that is right, the cells that it reads."""
    if failure and not failure.queens and failure.calls[-1].startswith(program.spelt[TEST]):
        return _with_cells(program, names, failure), None
    is_free = not program.declared_line() and not failure  # nothing says yet which way it goes
    found = []
    for numbering in program.numberings if is_free else [program.numbering]:
        program.numbering = numbering
        try:
            cells = flags.cells_read(program, names)
            fault = flags.fault_in_test(program, cells)
        except BREAKDOWNS as error:
            fault = breakdown(program, error)
        if not fault:
            return RIGHT, cells
        found.append((fault, numbering))
    fault, program.numbering = found[0]
    return fault, None


def _with_cells(program: StoppedProgram, names: list[str], failure: Finding) -> Finding:
    """A square of the empty board is refused: add the cell that was read last."""
    with suppress(*BREAKDOWNS):
        if failure.what == "refuses" and failure.asked:
            cell = flags.cells_read(program, names)[failure.asked][-1]
            program.reset()
            facts = failure.facts | flags.about(program, cell)
            return failure._replace(what="refuses by a cell", facts=facts)
    return failure


def _marked_lines(program: StoppedProgram) -> Cells | None:
    """The cells that zapisz changes, if they stand for exactly the lines that a queen attacks."""
    if program.obstacle(PLACE):
        return None
    program.reset()
    uniform = [name for name, value in program.variables().items() if is_uniform(value)]
    with suppress(*BREAKDOWNS):
        noting = by_notes.noting_lists(program)
        names = [name for name in uniform if name not in noting]
        cells = flags.cells_marked(program, names)
        if not any(flags.mismatches(program, cells)):
            return cells
    return None


def _disagreeing(
    program: StoppedProgram, read: Cells, marked: Cells
) -> tuple[Finding, Finding, Finding]:
    """Each would do, but they use different cells. wymaz shows which is the odd one out."""
    place = _placing(program, read)
    obstacle = program.obstacle(REMOVE)
    if not obstacle and _removing(program, read) == RIGHT:
        return RIGHT, place, RIGHT
    if place.what != "not marked":
        return EITHER, EITHER, obstacle or WAITS
    if not obstacle and _removing(program, marked) == RIGHT:
        return place._replace(what="other cell"), RIGHT, RIGHT
    unsettled = place._replace(what="disagree")
    return unsettled, unsettled, obstacle or WAITS


def _placing(program: StoppedProgram, read: Cells) -> Finding:
    """The finding for a zapisz that fails beside a dopuszczalny which reads these cells."""
    for spot in program.spots:
        program.reset()
        before = flags.snapshot(program, _names(read))
        try:
            program.call(PLACE, *spot)
        except BREAKDOWNS as error:
            return breakdown(program, error)
        changed = flags.differences(before, flags.snapshot(program, _names(read)))
        unmarked = [c for c in read[spot] if flags.plain(program, [c]).isdisjoint(changed)]
        strays = [c for c in changed if c not in flags.plain(program, read[spot])]
        if unmarked or strays:
            return _cell_finding(program, spot, unmarked, strays, ("not marked", "marks another"))
    return EITHER


def _removing(program: StoppedProgram, cells: Cells) -> Finding:
    """The finding for wymaz, on flags that we set ourselves: it must free one queen's, alone."""
    for spot, other in _pairs(program):
        wanted = _with_queens(program, cells, [other])
        _with_queens(program, cells, [other, spot])
        try:
            program.call(REMOVE, *spot)
        except BREAKDOWNS as error:
            return breakdown(program, error) if not program.obstacle(PLACE) else WAITS
        wrong = flags.differences(wanted, flags.snapshot(program, _names(cells)))
        left = [c for c in cells[spot] if not flags.plain(program, [c]).isdisjoint(wrong)]
        if wrong:
            return _cell_finding(program, spot, left, wrong, ("not freed", "frees another"))
    return RIGHT


def _pairs(program: StoppedProgram) -> Iterator[tuple[Spot, Spot]]:
    """Each square, with one in another line that it doesn't attack."""
    for spot in program.spots:
        others = (s for s in program.spots if s[0] != spot[0] and not attack(s, spot))
        yield spot, next(others)


def _with_queens(program: StoppedProgram, cells: Cells, queens: list[Spot]) -> dict[str, list[Any]]:
    """Set the flags for these queens, whatever zapisz makes of them, and return the lists."""
    program.reset()
    empty = flags.snapshot(program, _names(cells))
    for spot in queens:
        with suppress(*BREAKDOWNS):  # it may also note her somewhere
            program.call(PLACE, *spot)
    for name, items in empty.items():
        program.value(name)[:] = items
    flags.flip(program, flags.plain(program, [cell for spot in queens for cell in cells[spot]]))
    del program.calls[:-1]
    return flags.snapshot(program, _names(cells))


def _cell_finding(
    program: StoppedProgram, spot: Spot, own: list[Cell], others: list[Cell], kinds: tuple[str, str]
) -> Finding:
    """About one of the square's own cells or, if those are all right, about another."""
    facts = flags.about(program, (own or others)[0])
    return Finding(kinds[0] if own else kinds[1], program.spelt_calls(), facts, (spot,))


def _names(cells: Cells) -> list[str]:
    return sorted({name for each in cells.values() for name, _index in each})


def cell_left(program: StoppedProgram, failure: Finding) -> Finding | None:
    """The cell that a failing wymaz gets wrong, beside two functions that work."""
    if failure.what not in ("accepts", "refuses"):
        return None
    names = flags.flag_lists(program)
    found = (
        _removing(program, flags.cells_read(program, names)) if names else by_notes.left(program)
    )
    return found if found and found.is_failure else None
