"""Each kind of fault, put into words that say only what the record shows."""

from typing import NamedTuple

from hetmany.homework.errors import explained
from hetmany.homework.finding.choice import FoundBoard
from hetmany.homework.finding.tree import SearchTree, Stray
from hetmany.homework.judging.case import solution_count
from hetmany.homework.judging.output import Offered, whole_numbers
from hetmany.homework.judging.result import Result
from hetmany.homework.positions.model import Notation
from hetmany.homework.replay import Fault, FaultKind, Witness
from hetmany.homework.running.record import Ending, PrintedLine
from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt, sharing
from solver import Attack, Direction, Square, attacks, construct
from solver.board import attacks_on, held_lines, squares_of

_LISTS = (Notation.COLUMNS, Notation.COLUMNS_FROM_0, Notation.COLUMNS_WITH_FILLER)


class Skip(NamedTuple):
    step: int  # how many moves had been made
    node: int  # the position in which the square was safe
    square: Square


def quoted(text: str) -> str:
    """A program's output in a sentence, with / between its lines."""
    return excerpt(" / ".join(text[:400].splitlines()))


def prints(line: PrintedLine, text: str | None = None) -> Message:
    shown = quoted(text or line.text)
    if line.line is None:
        return message('The program prints "{text}".', text=shown)
    return message('Line {line} prints "{text}".', line=line.line, text=shown)


def _some_solution(n: int) -> Witness:
    return Witness(n, squares_of(construct(n) or ()), is_solution=True)


def wrong_board(result: Result, step: int) -> Fault:
    assert result.board and result.line and result.n
    position, n = result.board.position, result.n
    attack = next(attacks(position.queens), None) if position else None
    text = joined(prints(result.line, result.board.text), _why_wrong(result.board, attack, n))
    marked = attack[:2] if attack else ()
    witness = Witness(position.n, position.queens, marked) if position else None
    kind = FaultKind.WRONG_SOLUTION
    return Fault(kind, result.line.line, text, step, witness=witness, clock=result.line.clock)


def _why_wrong(offered: Offered, attack: Attack | None, n: int) -> Message:
    position = offered.position
    is_list = position and position.read_as in _LISTS
    if position and attack and is_list and len(position.queens) == n:
        one, other = attack.queen.row, attack.target.row
        return message("Queens number {one} and {other} attack each other.", one=one, other=other)
    if position and attack and not is_list:
        return sharing(attack)
    # In a list, zeros may be queens or blanks, so its queens can't be counted.
    has_zeros = is_list and 0 in whole_numbers(offered.text)
    if position and not has_zeros and len(position.queens) < n:
        return counted(
            "That is {count} queen, and N = {n}.",
            "That is {count} queens, and N = {n}.",
            len(position.queens),
            n=n,
        )
    return message("That is not a solution for N = {n}.", n=n)


def wrong_count(result: Result, step: int) -> Fault:
    assert result.line and result.n
    truth = counted(
        "For N = {n} there is {count} solution.",
        "For N = {n} there are {count} solutions.",
        solution_count(result.n) or 0,
        n=result.n,
    )
    text = joined(prints(result.line), truth)
    return Fault(FaultKind.WRONG_SOLUTION, result.line.line, text, step, clock=result.line.clock)


def denial(result: Result, step: int) -> Fault:
    assert result.line and result.n
    line, witness = result.line, _some_solution(result.n)
    text = joined(prints(line), message("Yet for N = {n} a solution exists.", n=result.n))
    return Fault(FaultKind.GAVE_UP, line.line, text, step, witness=witness, clock=line.clock)


def overlooked(tree: SearchTree, line: PrintedLine, was_printed: bool) -> Fault:
    node, fact = tree.solutions[0], message("Yet its search has reached a solution.")
    if was_printed:
        fact = message("Yet it has printed a solution.")
    witness = Witness(tree.n, tree.queens(node), is_solution=True)
    text, step = joined(prints(line), fact), tree.placed_at[node]
    return Fault(FaultKind.GAVE_UP, line.line, text, step, witness=witness, clock=line.clock)


def misprinted(board: FoundBoard, result: Result) -> Fault:
    assert result.line
    fault = wrong_board(result, board.tree.moves_by(result.line.clock))
    fact = message("The search does reach a solution, but this is not it.")
    return fault._replace(message=joined(fault.message, fact))


def _first_attack(tree: SearchTree, node: int) -> tuple[int, Attack]:
    """The first attacked queen on the way to a position, and who attacks her."""
    while not tree.peaceful[tree.parent[node]]:
        node = tree.parent[node]
    return node, attacks_on(tree.square[node], held_lines(tree.queens(tree.parent[node])))[0]


def _attack(board: FoundBoard, attack: Attack) -> Message:
    facts = {"one": board.name_of(attack.queen), "other": board.name_of(attack.target)}
    if attack.line.direction in (Direction.RISING, Direction.FALLING):
        return message("The queens {one} and {other} attack each other diagonally.", **facts)
    return message("The queens {one} and {other} attack each other in a straight line.", **facts)


def attacked(board: FoundBoard, node: int) -> Fault:
    tree = board.tree
    node, attack = _first_attack(tree, node)
    line, witness = tree.line_of(node), Witness(tree.n, tree.queens(node), attack[:2])
    goes_on = message("Line {line} places the second of them, and the search goes on.", line=line)
    text = joined(_attack(board, attack), goes_on)
    if board.track.shares_rows:
        shared = message("All rows of the matrix are one and the same list, as in [[0] * n] * n.")
        text = joined(text, shared)
    step = tree.placed_at[node]
    return Fault(FaultKind.ATTACKED, line, text, step, attack, attack.target, witness)


def wrong_solution(board: FoundBoard, node: int, printed: PrintedLine | None) -> Fault:
    tree = board.tree
    _, attack = _first_attack(tree, node)
    line = printed.line if printed else tree.line_of(node)
    what = message("The program ends on a board that is no solution.")
    if printed and line:
        what = message("Line {line} prints a board that is no solution.", line=line)
    text, step = joined(what, _attack(board, attack)), tree.placed_at[node]
    witness = Witness(tree.n, tree.queens(node), attack[:2])
    return Fault(FaultKind.WRONG_SOLUTION, line, text, step, attack, attack.target, witness)


def off_board(stray: Stray) -> Fault:
    text = message(
        "Line {line} puts a queen at {number}, which is outside the board, and the search goes on.",
        line=stray.line or 1,
        number=stray.number,
    )
    return Fault(FaultKind.WRONG_SOLUTION, stray.line, text, stray.step)


def skipped(board: FoundBoard, skip: Skip, missed: tuple[Square, ...]) -> Fault:
    tree = board.tree
    line = tree.line_of(min(2, len(tree.parent) - 1))
    text = message(
        "The program passes over {square}, which is safe: line {line} keeps no queen there.",
        square=board.name_of(skip.square),
        line=line,
    )
    witness = Witness(tree.n, missed, is_solution=True) if missed else _some_solution(tree.n)
    text = joined(text, message("It misses at least one solution."))
    return Fault(FaultKind.SKIPPED, line, text, skip.step, square=skip.square, witness=witness)


def gave_up(board: FoundBoard, skip: Skip | None) -> Fault:
    tree = board.tree
    step = max(number for number, step in enumerate(tree.steps, start=1) if step > 0)
    line, witness = tree.lines[step - 1], _some_solution(tree.n)
    text = message(
        "The program ends without a solution, though one exists for N = {n}; "
        "line {line} places its last queen.",
        n=tree.n,
        line=line or 1,
    )
    if skip:
        name = board.name_of(skip.square)
        text = joined(text, message("It never goes back to try {square}.", square=name))
    square = skip.square if skip else None
    return Fault(FaultKind.GAVE_UP, line, text, step, square=square, witness=witness)


def exception(ending: Ending, step: int) -> Fault:
    text = message("The program stops with an error at line {line}.", line=ending.line or 1)
    return Fault(FaultKind.EXCEPTION, ending.line, joined(text, explained(ending)), step)


def timeout(ending: Ending, step: int) -> Fault:
    if ending.loop is None:
        text = message("The program stopped answering, or Python itself broke down.")
        return Fault(FaultKind.TIMEOUT, ending.line, text, step)
    first, last = ending.loop
    where = message(
        "The program is stuck in the loop at lines {first}–{last}.", first=first, last=last
    )
    if first == last:
        where = message("The program is stuck in the loop at line {line}.", line=first)
    why = message("It reaches no new position, so it probably never ends.")
    if ending.reason == "stuck":
        why = message("It keeps coming back to the same state, so it never ends.")
    return Fault(FaultKind.TIMEOUT, first, joined(where, why), step)
