"""Registers for tests: of a real folder or zip, or made up with no files at all."""

from dataclasses import replace

from hetmany.homework.assignment import Setup
from hetmany.homework.marking.attempts import Attempt, attempts_of
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.layouts import Owner
from hetmany.homework.marking.programs import Instructions, check_class
from hetmany.homework.marking.pupils import one_class
from hetmany.homework.marking.register import Register
from hetmany.homework.marking.rows import ReportRow
from hetmany.homework.results import Check, Outcome
from solver import Progress

SIGNS = {"+": Outcome.RIGHT, "-": Outcome.WRONG, "?": Outcome.UNKNOWN}
NAMES = ("result", "input", "none", "backtracking")


def register_in(path, book=None, runs=False):
    return register_of_all([path], book, runs)


def register_of_all(paths, book=None, runs=False):
    book = book or Gradebook()
    with one_class(paths) as found:
        attempts = attempts_of(found.homework, book.assignment)
        how = Instructions(book.assignment, Setup())
        for item in check_class(found.homework, how, None) if runs else ():
            if not isinstance(item, Progress):
                place, row = item
                attempts[place] = replace(attempts[place], rows=[row], is_waiting=False)
    return Register(attempts, book.assignment.check_names, book)


def made_up(pupils, **book):
    """From {"Jan Żuk": "++-? +---"}: a word for each attempt, and a sign for each check."""
    attempts = []
    for name, words in pupils.items():
        for number, word in enumerate(words.split()):
            checks = [
                Check(check, SIGNS[sign], "") for check, sign in zip(NAMES, word, strict=True)
            ]
            row = ReportRow(Outcome.RIGHT, "werdykt", "powód", checks=checks)
            attempts.append(Attempt(Owner(name, (), name), name, str(number), str(number), [row]))
    return Register(attempts, NAMES, Gradebook(**book))


def pupil_in(register, name):
    (pupil,) = (each for each in register.pupils if each.name == name)
    return pupil


def corrected(register, name, comment=None, **checks):
    """With these checks of the attempt that counts now set to True, False or None."""
    place = pupil_in(register, name).best.place
    for check, is_right in checks.items():
        pupil = pupil_in(register, name)
        score = next(each for each in pupil.scores if each.place == place)
        register = register.with_check(pupil, score, check, is_right)
    return register.with_comment(pupil_in(register, name), comment) if comment else register
