"""The lesson's program in our own words, to be broken or cut short."""

from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source

PROGRAM = plain_source(BY_COLUMNS).replace("N = 8", "N = 6")


def changed(old, new, text=PROGRAM):
    assert old in text
    return text.replace(old, new, 1)


def before(words, text=PROGRAM):
    return text[: text.index(words)]


def line_of(words, text=PROGRAM):
    return before(words, text).count("\n") + 1
