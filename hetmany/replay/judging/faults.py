"""Each kind of fault, put into words. Squares are (row, column), as the board is drawn."""

from hetmany.language import Message, message
from hetmany.replay.finding.reading import Style
from hetmany.replay.finding.search import Search, Stray
from hetmany.replay.judging.claims import Claim
from hetmany.replay.judging.skips import Skip, never_freed, never_used
from hetmany.replay.model import Fault, FaultKind
from hetmany.replay.record import Ending, Report
from solver.board import Attack, Direction, Square, attacks_on, held_lines


def _text(square: Square) -> str:
    return f"({square.row}, {square.column})"


def _two(first: Message, second: Message) -> Message:
    """Two whole sentences: what happened, and what to look at."""
    return message("{what} {advice}", what=first, advice=second)


def first_attack(search: Search, node: int) -> tuple[int, Attack]:
    """The first attacked queen on the way to a position, and who attacks her."""
    while not search.peaceful[search.parent[node]]:
        node = search.parent[node]
    return node, _attacks(search, search.parent[node], search.square[node])[0]


def _attacks(search: Search, node: int, square: Square) -> tuple[Attack, ...]:
    return attacks_on(square, held_lines(search.queens(node)))


def _clash(attack: Attack) -> Message:
    pair = {"one": _text(attack.queen), "other": _text(attack.target)}
    return {
        Direction.ROW: message("The queens on {one} and {other} share a row.", **pair),
        Direction.COLUMN: message("The queens on {one} and {other} share a column.", **pair),
        Direction.RISING: message("The queens on {one} and {other} share a / diagonal.", **pair),
        Direction.FALLING: message("The queens on {one} and {other} share a \\ diagonal.", **pair),
    }[attack.line.direction]


def _missing_check(direction: Direction) -> Message:
    return {
        Direction.ROW: message("A queen is probably not taken off when the search goes back."),
        Direction.COLUMN: message("The check of columns is probably missing or wrong."),
        Direction.RISING: message(
            "The check of / diagonals (the same row + column) is probably missing or wrong."
        ),
        Direction.FALLING: message(
            "The check of \\ diagonals (the same row - column) is probably missing or wrong."
        ),
    }[direction]


def _refuses_elsewhere(search: Search, direction: Direction) -> bool:
    """Was some square passed over that is attacked in this direction and no other?"""
    for node, tried in list(search.children.items())[:300]:
        followed = [square for square, child in tried.items() if child in search.children]
        if followed and list(tried) == sorted(tried) and sum(search.square[1]) <= search.n:
            last = followed[-1]
            by_rows = search.square[node].row + 1 == last.row
            for k in range(1, last.column if by_rows else last.row):
                square = Square(last.row, k) if by_rows else Square(k, last.column)
                lines = {attack.line.direction for attack in _attacks(search, node, square)}
                if square not in followed and lines == {direction}:
                    return True
    return False


def attacked(search: Search, node: int, shared_rows: bool = False) -> Fault:
    node, attack = first_attack(search, node)
    line, direction = search.line_of(node), attack.line.direction
    advice = _missing_check(direction)
    if shared_rows:
        advice = message(
            "All rows of the matrix are one and the same list, as after [[0] * n] * n: "
            "make each row anew."
        )
    elif search.style is Style.MATRIX and _same_line_twice(search, node):
        advice = _missing_check(Direction.ROW)
    elif _refuses_elsewhere(search, direction):
        advice = message(
            "Elsewhere the program does notice such an attack, so its check probably misses "
            "some of the queens."
        )
    what = message(
        "Line {line} places a queen on an attacked square, and the program goes on.", line=line
    )
    text = _two(_two(what, _clash(attack)), advice)
    return Fault(FaultKind.ATTACKED, line, text, search.placed_at[node], attack, attack.target)


def _same_line_twice(search: Search, node: int) -> bool:
    """Did a search by rows put a second queen in a row, or one by columns in a column?"""
    *others, last = search.queens(node)
    return len(others) > 2 and any(
        [queen[axis] for queen in others] == list(range(1, len(others) + 1))
        and last[axis] <= len(others)
        for axis in (0, 1)
    )


def wrong_solution(search: Search, claim: Claim) -> Fault:
    _, attack = first_attack(search, claim.node)
    what = message("Line {line} takes a wrong position for a solution.", line=claim.line)
    text = _two(what, _clash(attack))
    step = search.placed_at[claim.node]
    return Fault(FaultKind.WRONG_SOLUTION, claim.line, text, step, attack, attack.target)


def incomplete(search: Search, claim: Claim) -> Fault:
    text = message(
        "Line {line} takes a position for a solution, though it lacks one queen. "
        "The condition that ends the search is probably off by one.",
        line=claim.line,
    )
    return Fault(FaultKind.WRONG_SOLUTION, claim.line, text, search.placed_at[claim.node])


def off_board(stray: Stray) -> Fault:
    text = message(
        "Line {line} goes on with a queen in column {number}, which is outside the board. "
        "The loop over columns probably runs too far.",
        line=stray.line,
        number=stray.number,
    )
    return Fault(FaultKind.WRONG_SOLUTION, stray.line, text, stray.step)


def misprinted(search: Search, report: Report) -> Fault:
    text = message(
        "The search finds a solution, but line {line} prints something else. By then the board "
        "has changed: print it at once, keep a copy of it, or stop the search.",
        line=report.line,
    )
    return Fault(FaultKind.WRONG_SOLUTION, report.line, text, search.moves_by(report.clock))


def miscounted(search: Search, report: Report, total: int) -> Fault:
    text = message(
        "Line {line} gives the number of solutions as {total}, but among the positions tried "
        "it is {right}. The check probably lets some attacks through.",
        line=report.line,
        total=total,
        right=len(search.solutions()),
    )
    return Fault(FaultKind.WRONG_SOLUTION, report.line, text, len(search.steps))


def skipped(search: Search, found: list[Skip]) -> Fault:
    step, _, square = found[0]
    line = search.lines[0] if len(search.parent) < 3 else search.line_of(2)
    if never_used(search, square):
        advice = message("The loop over the squares probably starts too late or ends too early.")
    elif never_freed(search, found):
        advice = message(
            "A queen that was taken off probably still blocks it: check that going back undoes "
            "all that placing did."
        )
    else:
        advice = message("The check is probably too strict, or the loop leaves some squares out.")
    what = message(
        "The program passes over the safe square {square}: line {line} keeps no queen there.",
        square=_text(square),
        line=line,
    )
    return Fault(FaultKind.SKIPPED, line, _two(what, advice), step, square=square)


def gave_up(search: Search, skip: Skip | None) -> Fault:
    step = max(i for i, step in enumerate(search.steps, start=1) if step > 0)
    line = search.lines[step - 1]
    what = message(
        "The program ends without a solution, though one exists for N = {n}; "
        "line {line} places its last queen.",
        n=search.n,
        line=line,
    )
    if skip is None:
        return Fault(FaultKind.GAVE_UP, line, what, step)
    advice = message(
        "At a dead end it should take the last queen off and try her next square, such as {square}.",
        square=_text(skip.square),
    )
    return Fault(FaultKind.GAVE_UP, line, _two(what, advice), step, square=skip.square)


def overlooked(search: Search, denial: Report) -> Fault:
    text = message(
        "The search reaches a solution, yet line {line} says that there is none. "
        "The news of success probably doesn't get back through the calls: check each return.",
        line=denial.line,
    )
    return Fault(FaultKind.GAVE_UP, denial.line, text, search.placed_at[search.solutions()[0]])


def exception(ending: Ending, step: int) -> Fault:
    text = message("Line {line} raises {error}", line=ending.line or 1, error=ending.error)
    if ending.error.startswith("RecursionError"):
        text = message(
            "The calls at line {line} go deeper without end (RecursionError). Check the condition "
            "that ends them, and that each call moves on to the next row.",
            line=ending.line or 1,
        )
    return Fault(FaultKind.EXCEPTION, ending.line, text, step)


def timeout(ending: Ending, step: int, sure: bool) -> Fault:
    if ending.loop is None:
        text = message(
            "The program was stopped at line {line}, with no end in sight.", line=ending.line
        )
        if ending.line is None:
            text = message("The program stopped answering, and was ended.")
        return Fault(FaultKind.TIMEOUT, ending.line, text, step)
    first, last = ending.loop
    lines = {"lines": str(first) if first == last else f"{first}–{last}"}
    text = (
        message(
            "The program never ends: the loop at lines {lines} keeps repeating itself.", **lines
        )
        if sure
        else message(
            "The program seems never to end: it stays in the loop at lines {lines} "
            "and reaches no new position.",
            **lines,
        )
    )
    return Fault(FaultKind.TIMEOUT, first, text, step)
