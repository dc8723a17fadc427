"""Building a program in the puzzle as a pupil would, by keys alone."""

from dataclasses import replace
from functools import cache

from hetmany.text.language import speaking
from tests.driving import opened, press

PROBUJ = """\
def probuj(k):
    for w in range(1, N + 1):
        if dopuszczalny(w, k):
            zapisz(w, k)
            if k == N or probuj(k + 1):
                return True
            wymaz(w, k)
    return False
"""
HELPERS = """\
def dopuszczalny(w, k):
    return a[w] and b[w + k] and c[w - k]
def zapisz(w, k):
    x[k] = w
    a[w] = b[w + k] = c[w - k] = False
def wymaz(w, k):
    x[k] = 0
    a[w] = b[w + k] = c[w - k] = True
"""
COUNTING = """\
def probuj(k):
    if k > N:
        return 1
    ile = 0
    for w in range(1, N + 1):
        if dopuszczalny(w, k):
            zapisz(w, k)
            ile += probuj(k + 1)
            wymaz(w, k)
    return ile
"""
ANSWERS = dict(enumerate([*[PROBUJ] * 3, *[HELPERS] * 3, *[COUNTING] * 3], start=1))


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)


def indented(text, line, levels):
    (old,) = (each for each in text.splitlines() if each.strip() == line)
    return changed(text, f"{old}\n", f"{'    ' * levels}{line}\n")


def without(text, line):
    (old,) = (each for each in text.splitlines() if each.strip() == line)
    return changed(text, f"{old}\n", "")


def moved(text, line, under):
    lines = text.splitlines(keepends=True)
    texts = [each.strip() for each in lines]
    moving = lines.pop(texts.index(line))
    texts.remove(line)
    lines.insert(texts.index(under) + 1, moving)
    return "".join(lines)


QUEENS_STAY = moved(indented(PROBUJ, "wymaz(w, k)", 4), "wymaz(w, k)", under="return True")
GIVES_UP = indented(PROBUJ, "return False", 2)
ENDLESS = changed(without(PROBUJ, "zapisz(w, k)"), "probuj(k + 1)", "probuj(k)")
UNREADABLE = moved(PROBUJ, "zapisz(w, k)", under="return False")


def in_english(keys=""):
    return press(replace(opened(), language="en"), keys)


def in_round(number):
    return in_english("6 z" + " tab" * (number - 1))


def round_of(app):
    return app.view.shown.shown


def lines_of(app):
    return round_of(app).arrangement


def program_of(app):
    return "".join(f"{piece.code}\n" for piece in lines_of(app).program)


def choose(app, text):
    for _line in lines_of(app).rows:
        if lines_of(app).chosen != text or round_of(app).step is not None:
            app = press(app, "down")
    assert lines_of(app).chosen == text
    return app


def build(app, text):
    """Put back all that can be moved, and then take each line in turn, and indent it."""
    fixed = lines_of(app).fixed
    for piece in lines_of(app).program[fixed:]:
        app = press(choose(app, piece.text), "space")
    for line in text.splitlines()[fixed:]:
        app = press(choose(app, line.strip()), "space")
        more = line.index(line.strip()) // 4 - lines_of(app).piece.indent
        app = press(app, "right " * more + "left " * -more)
    assert program_of(app) == text
    return app


@cache
def run(number, text):
    """At the first step of its run, if it has one."""
    return press(build(in_round(number), text), "enter")


def verdict(number, text):
    app = run(number, text)
    return app if round_of(app).step is None else press(app, "space")


def said(app):
    """The caption's two parts, in English."""
    with speaking("en"):
        return tuple(str(part) for part in round_of(app).said[:2])
