"""A line of the textbook program as a debugger would show it: its stack and its values."""

from hetmany.common.moment import Call, Happening, Moment, Variable
from hetmany.textbook.lines import ProgramLine, Statement
from hetmany.textbook.listing import line_number
from solver.board import lines_through
from solver.stepper import attacks_at

NO_SOLUTION = "Nie istnieje rozwiązanie"  # the program's own words


def moment_of(line: ProgramLine) -> Moment:
    """Its output is only what this very line prints: earlier solutions would need a history."""
    statement, (w, k) = line.statement, line.square

    def call(function: str, code: str, arguments: str, **values: int) -> Call:
        variables = tuple(Variable(name, str(value)) for name, value in values.items() if value)
        return Call(function, arguments, line_number(line.program, function, code), variables)

    stack = [call("", "", "")]
    for row, column in enumerate(line.calls[:-1], start=1):
        stack.append(call("probuj", "probuj(w + 1)", str(row), w=row, k=column))
    if statement.function == "probuj":
        stack.append(call("probuj", statement.code, str(w), w=w, k=k))
    elif statement.function:
        stack.append(call("probuj", statement.function, str(w), w=w, k=k))
        stack.append(call(statement.function, statement.code, f"{w}, {k}", w=w, k=k))
    returned = str(line.value) if statement.happening is Happening.RETURN else None
    return Moment(statement.happening, tuple(stack), returned, _printed(line))


def terms_of(line: ProgramLine) -> dict[str, bool | None]:
    """The terms of the line's `and` or `or`, with None for those that Python never evaluated."""
    if line.statement is Statement.IF_SOLVED:
        is_last_row = bool(line.value) and line.calls == line.x
        return {"w == N": is_last_row, "probuj(w + 1)": None if is_last_row else line.value}
    if line.statement is not Statement.TEST:
        return {}
    taken = {attack.line for attack in attacks_at(line.calls)}
    terms: dict[str, bool | None] = {}
    for term, tested in zip(
        ("a[k]", "b[w + k]", "c[w - k]"), lines_through(line.square), strict=False
    ):
        terms[term] = tested not in taken if all(terms.values()) else None
    return terms


def _printed(line: ProgramLine) -> tuple[str, ...]:
    if line.statement is Statement.FINISH and line.value is False:
        return (NO_SOLUTION,)
    is_print = line.statement in (Statement.FINISH, Statement.PRINT)
    return (str(list(line.x)),) if is_print and line.x else ()
