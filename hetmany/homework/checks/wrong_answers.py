"""Each kind of wrong result, with the witness by which it can be checked."""

from hetmany.homework.checks.case import Case
from hetmany.homework.reading.boards import LISTS, PrintedBoard
from hetmany.homework.reading.numbers import whole_numbers
from hetmany.homework.reading.question import Says, solution_count
from hetmany.homework.replay.faults import overlooked
from hetmany.homework.results import Fault, FaultKind, Witness
from hetmany.homework.running.terminal import PrintedLine
from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt, sharing
from solver import Attack, attacks, construct
from solver.board import squares_of

UNCLEAR = message("Can't tell whether this is its result, or what it means.")


def quoted(text: str) -> str:
    """A program's output in a sentence, with / between its lines."""
    return excerpt(" / ".join(text[:400].splitlines()))


def prints(line: PrintedLine, text: str | None = None) -> Message:
    shown = quoted(text or line.text)
    if line.line is None:
        return message('The program prints "{text}".', text=shown)
    return message('Line {line} prints "{text}".', line=line.line, text=shown)


def fault_of(case: Case) -> Fault:
    """The fault of a case whose answer is wrong, at the line that prints it."""
    line = case.answer.line
    n = case.answer.n
    assert line and n
    printed = Fault(
        FaultKind.WRONG_SOLUTION, line.line, prints(line), case.moves_by(line), line.clock
    )
    kinds = {
        Says.WRONG_BOARD: _wrong_board,
        Says.WRONG_COUNT: _wrong_count,
        Says.DENIAL: _denial,
        Says.REPEATS: _repeats,
    }
    return kinds[case.answer.says](case, printed, n)


def _wrong_board(case: Case, printed: Fault, n: int) -> Fault:
    board = case.answer.board
    assert board
    attack = next(attacks(board.position.queens), None) if board.position else None
    is_misprinted = case.search and case.search.reached and not case.search.followed_attacks
    text = joined(
        prints(board.line, board.text),
        _why_wrong(board, attack, n),
        is_misprinted and message("The search does reach a solution, but this is not it."),
    )
    return printed._replace(message=text, witness=_witness(case, board, attack))


def _witness(case: Case, board: PrintedBoard, attack: Attack | None) -> Witness | None:
    if not board.position:
        return None
    witness = Witness(board.position.n, board.position.queens, attack[:2] if attack else ())
    is_turned = board.position.read_as in LISTS and case.facts.goes_by_columns
    return witness.mirrored() if is_turned else witness


def _why_wrong(board: PrintedBoard, attack: Attack | None, n: int) -> Message:
    position = board.position
    no_solution = message("That is not a solution for N = {n}.", n=n)
    if not position:
        return no_solution
    count = len(position.queens)
    is_list = position.read_as in LISTS
    if attack and not is_list:
        return sharing(attack)
    if attack and count == n:
        numbers = {"one": attack.queen.row, "other": attack.target.row}
        return message("Queens number {one} and {other} attack each other.", **numbers)
    if count >= n or (is_list and 0 in whole_numbers(board.text)):  # a 0 may be a queen or a blank
        return no_solution
    return counted(
        "That is {count} queen, and N = {n}.", "That is {count} queens, and N = {n}.", count, n=n
    )


def _wrong_count(case: Case, printed: Fault, n: int) -> Fault:
    """A search that stops at its first solution may have meant to print that, and not a count."""
    truth = counted(
        "For N = {n} there is {count} solution.",
        "For N = {n} there are {count} solutions.",
        solution_count(n) or 0,
        n=n,
    )
    if case.search and case.search.reached == 1 and case.answer.number > 1:
        truth = message("That is neither a list of the queens nor the number of solutions.")
    return printed._replace(message=joined(printed.message, truth))


def _denial(case: Case, printed: Fault, n: int) -> Fault:
    fault = printed._replace(kind=FaultKind.GAVE_UP)
    if case.search and case.search.reached:
        return overlooked(case.search, fault, was_printed=bool(case.answer.solutions))
    text = joined(fault.message, message("Yet for N = {n} a solution exists.", n=n))
    witness = Witness(n, squares_of(construct(n) or ()), is_solution=True)
    return fault._replace(message=text, witness=witness)


def _repeats(case: Case, printed: Fault, n: int) -> Fault:
    text = counted(
        "Line {line} prints as many boards as N = {n} has solutions ({total}), but they repeat: "
        "there is only {count} different one.",
        "Line {line} prints as many boards as N = {n} has solutions ({total}), but they repeat: "
        "there are only {count} different ones.",
        case.answer.number,
        line=printed.line or 1,
        n=n,
        total=solution_count(n),
    )
    return printed._replace(message=text)
