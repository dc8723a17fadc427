"""A pupil who has only the page: the program's text, and what the page says of its functions."""

from functools import cache
from typing import NamedTuple

from hetmany.export.worksheet.short_test.choosing import choose_tests

PROGRAM = """\
def probuj(k):
    for w in range(1, N + 1):
        if dopuszczalny(w, k):
            zapisz(w, k)
            if k == N or probuj(k + 1):
                return True
            wymaz(w, k)
    return False
if probuj(1):
    print(x[1:])
else:
    print("Nie istnieje rozwiązanie")
"""

dealt = cache(choose_tests)


class Event(NamedTuple):
    kind: str  # call, return, place, take off or print
    value: object


def events(n, program=PROGRAM, queens=None):
    """What the program does or, with queens on the board, what the next call of probuj does."""
    board, x, seen = set(queens or ()), [0] * (n + 1), []

    def dopuszczalny(w, k):
        return not any(row == w or abs(row - w) == abs(column - k) for row, column in board)

    def zapisz(w, k):
        board.add((w, k))
        x[k] = w
        seen.append(Event("place", (w, k)))

    def wymaz(w, k):
        board.remove((w, k))
        x[k] = 0
        seen.append(Event("take off", (w, k)))

    def probuj(k):
        seen.append(Event("call", k))
        result = written(k)
        seen.append(Event("return", result))
        return result

    names = {"N": n, "x": x, "dopuszczalny": dopuszczalny, "zapisz": zapisz, "wymaz": wymaz}
    names["print"] = lambda value: seen.append(Event("print", str(value)))
    lines = program.splitlines()
    exec("\n".join(lines[:8]), names)
    written, names["probuj"] = names["probuj"], probuj
    exec("\n".join(lines[8:]) if queens is None else f"probuj({len(queens) + 1})", names)
    return seen


def values(seen, kind):
    return [event.value for event in seen if event.kind == kind]


def with_line(number, code):
    """The program with other code on this line, at the same indent."""
    lines = PROGRAM.splitlines()
    lines[number - 1] = lines[number - 1].replace(lines[number - 1].strip(), code)
    return "\n".join(lines)
