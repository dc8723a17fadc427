"""Our probuj as it looks with a while loop and a flag, which the published program uses."""

from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import function_lines

PROBUJ = """\
def probuj(k):
    udany = False
    w = 1
    while w <= N and not udany:
        if dopuszczalny(w, k):
            zapisz(w, k)
            if k == N or probuj(k + 1):
                udany = True
            else:
                wymaz(w, k)
        w += 1
    return udany
"""
ADDED = ("udany = False", "w = 1", "else:", "w += 1")  # the for loop needs no line for these


def beside_the_for() -> list[tuple[str, str]]:
    """Each of its lines after the line that does that job in the for loop, or after ""."""
    with_for = iter(function_lines(BY_COLUMNS, "probuj").values())
    return [("" if line.strip() in ADDED else next(with_for), line) for line in PROBUJ.splitlines()]
