"""Each kind of fault, put into words. Squares are (row, column), as the board is drawn."""

from hetmany.replay.finding.search import Search, Stray
from hetmany.replay.judging.claims import Claim
from hetmany.replay.judging.skips import Skip, never_freed, never_used
from hetmany.replay.model import Fault, FaultKind
from hetmany.replay.record import Ending, Report
from hetmany.text.language import Message, message, named
from solver.board import Attack, Direction, Line, Square, attacks_on, held_lines, squares_on


def _two(first: Message, second: Message) -> Message:
    """Two whole sentences: what happened, and what to look at."""
    return Message("{what} {advice}", (("what", first), ("advice", second)))


def first_attack(search: Search, node: int) -> tuple[int, Attack]:
    """The first attacked queen on the way to a position, and who attacks her."""
    while not search.peaceful[search.parent[node]]:
        node = search.parent[node]
    return node, _attacks(search, search.parent[node], search.square[node])[0]


def _attacks(search: Search, node: int, square: Square) -> tuple[Attack, ...]:
    return attacks_on(square, held_lines(search.queens(node)))


def _goes_on(attack: Attack, line: int) -> Message:
    facts = {"one": named(attack.queen), "other": named(attack.target), "line": line}
    return {
        Direction.ROW: message(
            "Line {line} places a queen on {other}, in a row with {one}, and the program goes on.",
            **facts,
        ),
        Direction.COLUMN: message(
            "Line {line} places a queen on {other}, in a column with {one}, "
            "and the program goes on.",
            **facts,
        ),
        Direction.RISING: message(
            "Line {line} places a queen on {other}, on a / diagonal with {one}, "
            "and the program goes on.",
            **facts,
        ),
        Direction.FALLING: message(
            "Line {line} places a queen on {other}, on a \\ diagonal with {one}, "
            "and the program goes on.",
            **facts,
        ),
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
    elif _should_have_gone_back(search, node):
        advice = _missing_check(Direction.ROW)
    elif _refuses_elsewhere(search, direction):
        advice = message(
            "Elsewhere the program does notice such an attack, so its check probably misses "
            "some of the queens."
        )
    text = _two(_goes_on(attack, line), advice)
    return Fault(FaultKind.ATTACKED, line, text, search.placed_at[node], attack, attack.target)


def _should_have_gone_back(search: Search, node: int) -> bool:
    """Has no queen ever come off, though the next row, or column, has no safe square?"""
    depth, parent = search.depth[node], search.parent[node]
    if search.placed_at[node] > depth or depth < 3:
        return False
    by_rows = search.square[parent].row == depth - 1
    line = Line(Direction.ROW if by_rows else Direction.COLUMN, depth)
    return all(_attacks(search, parent, square) for square in squares_on(line, search.n))


def wrong_solution(search: Search, claim: Claim) -> Fault:
    _, attack = first_attack(search, claim.node)
    text = message(
        "Line {line} takes a position for a solution, though the queens on {one} and {other} "
        "attack each other. The check lets this attack through, or is never made.",
        line=claim.line,
        one=named(attack.queen),
        other=named(attack.target),
    )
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
    if never_freed(search, found):
        advice = message(
            "A queen that was taken off probably still blocks it: check that going back undoes "
            "all that placing did."
        )
    elif never_used(search, square):
        advice = message("The loop over the squares probably starts too late or ends too early.")
    else:
        advice = message("The check is probably too strict, or the loop leaves some squares out.")
    what = message(
        "The program passes over the safe square {square}: line {line} keeps no queen there.",
        square=named(square),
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
        "At a dead end it should take the last queen off and try another square, such as {square}.",
        square=named(skip.square),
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
    text = message(
        "The program stops with an error at line {line}: {error}",
        line=ending.line or 1,
        error=ending.error,
    )
    if ending.error.startswith("RecursionError"):
        text = message(
            "The calls at line {line} go deeper without end (RecursionError). Check the condition "
            "that ends them, and that each call moves on to the next row.",
            line=ending.line or 1,
        )
    return Fault(FaultKind.EXCEPTION, ending.line, text, step)


def timeout(ending: Ending, step: int, sure: bool) -> Fault:
    if ending.line is None:
        text = message("The program stopped answering, or Python itself broke down.")
        return Fault(FaultKind.TIMEOUT, None, text, step)
    if ending.loop is None:
        text = message("The program does not end: it was stopped at line {line}.", line=ending.line)
        return Fault(FaultKind.TIMEOUT, ending.line, text, step)
    first, last = ending.loop
    where = message(
        "The program is stuck in the loop at lines {first}–{last}.", first=first, last=last
    )
    if first == last:
        where = message("The program is stuck in the loop at line {line}.", line=first)
    why = message("It reaches no new position, so it probably never ends.")
    if sure:
        why = message("It keeps coming back to the same state, so it never ends.")
    return Fault(FaultKind.TIMEOUT, first, _two(where, why), step)
