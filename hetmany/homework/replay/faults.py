"""Each way in which a search goes wrong, put into words that say only what the record shows."""

from collections.abc import Sequence

from hetmany.homework.replay.finding.choice import FoundBoard
from hetmany.homework.replay.finding.tree import OffBoardQueen, SearchTree
from hetmany.homework.replay.search import Search
from hetmany.homework.replay.skips import Skip
from hetmany.homework.results import Fault, FaultKind, Witness
from hetmany.homework.running.terminal import PrintedLine
from hetmany.text.language import Message, joined, message
from solver import Attack, Direction, Square, construct
from solver.board import attacks_on, held_lines, squares_of


def _first_attack(tree: SearchTree, node: int) -> tuple[int, Attack]:
    """The first attacked queen on the way to a position, and who attacks her."""
    while not tree.is_safe[tree.parent[node]]:
        node = tree.parent[node]
    return node, attacks_on(tree.square[node], held_lines(tree.queens(tree.parent[node])))[0]


def _attack(board: FoundBoard, attack: Attack) -> Message:
    facts = {"one": board.name_of(attack.queen), "other": board.name_of(attack.target)}
    if attack.line.direction in (Direction.RISING, Direction.FALLING):
        return message("The queens {one} and {other} attack each other diagonally.", **facts)
    return message("The queens {one} and {other} attack each other in a straight line.", **facts)


def _witness(search: Search, queens: Sequence[Square], attack: Attack | None = None) -> Witness:
    """A position of the search, the way that the program goes. With no attack, a solution."""
    witness = Witness(search.n, tuple(queens), attack[:2] if attack else (), not attack)
    is_turned = search.board.is_indexed and search.facts.goes_by_columns
    return witness.mirrored() if is_turned else witness


def _some_solution(search: Search) -> Witness:
    return _witness(search, squares_of(construct(search.n) or ()))


def attacked(search: Search, node: int) -> Fault:
    tree = search.tree
    node, attack = _first_attack(tree, node)
    line = tree.line_of(node)
    goes_on = message("Line {line} places the second of them, and the search goes on.", line=line)
    shared = message("All rows of the matrix are one and the same list, as in [[0] * n] * n.")
    text = joined(_attack(search.board, attack), goes_on, search.board.track.shares_rows and shared)
    fault = Fault(FaultKind.ATTACKED, line, text, tree.placed_at[node])
    return _at_attack(fault, attack, _witness(search, tree.queens(node), attack))


def wrong_solution(search: Search, node: int, printed: PrintedLine | None) -> Fault:
    tree = search.tree
    _node, attack = _first_attack(tree, node)
    line = printed.line if printed else tree.line_of(node)
    what = message("The program ends on a board that is no solution.")
    if printed and line:
        what = message("Line {line} prints a board that is no solution.", line=line)
    text = joined(what, _attack(search.board, attack))
    fault = Fault(FaultKind.WRONG_SOLUTION, line, text, tree.placed_at[node])
    return _at_attack(fault, attack, _witness(search, tree.queens(node), attack))


def _at_attack(fault: Fault, attack: Attack, witness: Witness) -> Fault:
    return fault._replace(attack=attack, square=attack.target, witness=witness)


def off_board(queen: OffBoardQueen) -> Fault:
    text = message(
        "Line {line} puts a queen at {number}, which is outside the board, and the search goes on.",
        line=queen.line or 1,
        number=queen.number,
    )
    return Fault(FaultKind.WRONG_SOLUTION, queen.line, text, queen.step)


def skipped(search: Search, skip: Skip, missed: tuple[Square, ...]) -> Fault:
    line = search.tree.line_of(min(2, len(search.tree.parent) - 1))
    text = message(
        "The search passes over {square}, which is safe, and so it misses a solution.",
        square=search.board.name_of(skip.square),
    )
    witness = _witness(search, missed) if missed else _some_solution(search)
    return Fault(FaultKind.SKIPPED, line, text, skip.step, square=skip.square, witness=witness)


def gave_up(search: Search, skip: Skip | None) -> Fault:
    tree = search.tree
    step = max(number for number, move in enumerate(tree.moves, start=1) if move > 0)
    text = message("The program ends without a solution, though one exists for N = {n}.", n=tree.n)
    if skip:
        name = search.board.name_of(skip.square)
        text = joined(text, message("It never goes back to try {square}.", square=name))
    fault = Fault(FaultKind.GAVE_UP, tree.lines[step - 1], text, step)
    return fault._replace(square=skip and skip.square, witness=_some_solution(search))


def overlooked(search: Search, fault: Fault, was_printed: bool) -> Fault:
    """A denial, shown at the solution that the search had reached."""
    node = search.tree.solutions[0]
    fact = message("Yet its search has reached a solution.")
    if was_printed:
        fact = message("Yet it has printed a solution.")
    witness = _witness(search, search.tree.queens(node))
    text = joined(fault.message, fact)
    return fault._replace(message=text, step=search.tree.placed_at[node], witness=witness)
