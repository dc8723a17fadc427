"""What we supplied convicts nobody: our libraries, our screen, our answers to input().

A program that fails for want of one of these is not checked, and the reason says what it needs.
"""

import re
import sys
from collections.abc import Collection
from typing import NamedTuple

from hetmany.homework.assignment import USUAL_ANSWERS
from hetmany.homework.child.protocol import ASKED_TOO_MUCH, EXCEPTION, NEEDS_WINDOW, Ending
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.questions import Purpose
from hetmany.homework.replay.search import Search
from hetmany.homework.results import Check, Need, Outcome
from hetmany.homework.running.run import Run
from hetmany.text.language import Message, message
from hetmany.text.writing import excerpt

_NO_WINDOW = re.compile(r"TclError|^error: |(?i:ioctl|isatty|terminal|display|WinError 6\b)")
_NO_RESOURCE = re.compile(r"No (?:sound|font|music) found like '(.*?)'|No '(\w+)' directory found")
WITHOUT_ARGUMENT = ("IndexError", "ValueError", "NameError", "TypeError", "AssertionError")
FROM_A_BAD_ANSWER = ("ValueError", "IndexError", "KeyError")


class Lack(NamedTuple):
    message: Message
    need: Need | None = None

    def as_check(self, name: str) -> Check:
        return Check(name, Outcome.UNCHECKED, self.message, need=self.need)


ARGUMENT = Lack(message("The program needs an argument."), Need.ARGUMENT)
WINDOW = Lack(message("The program needs a window or a terminal of its own. Run it yourself."))


def other_answers(run: Run) -> Lack:
    text = message(
        "The program asks for something that {answers} doesn't answer.",
        answers=", ".join(run.version.answers),
    )
    return Lack(text, Need.ANSWERS)


def lack_of(run: Run, facts: Facts, search: Search | None) -> Lack | None:
    """What the run ended for want of."""
    ending = run.ending
    if ending.reason == ASKED_TOO_MUCH:
        return other_answers(run)
    if ending.reason == NEEDS_WINDOW:
        return WINDOW
    if ending.reason != EXCEPTION or ending.details["hidden"]:
        return None
    if _lacks_argument(run, facts, search):
        return ARGUMENT
    if _refuses_our_answer(ending, facts):
        return other_answers(run)
    return _library(ending) or _file(ending) or _window(ending)


def _library(ending: Ending) -> Lack | None:
    kind = ending.details["type"]
    library = ending.details["name"].partition(".")[0]
    is_foreign = library not in sys.stdlib_module_names
    if kind != "ModuleNotFoundError" and not (kind == "ImportError" and is_foreign):
        return None
    name = excerpt(library or ending.error)
    return Lack(message("The program needs the module {name}, which is not here.", name=name))


def _file(ending: Ending) -> Lack | None:
    if resource := _NO_RESOURCE.search(ending.error):
        name = resource[1] or resource[2]
    elif ending.details["type"] in ("FileNotFoundError", "PermissionError"):
        name = ending.details["filename"] or ending.error
    else:
        return None
    return Lack(
        message("The program needs the file {name}, which is not here.", name=excerpt(name))
    )


def _window(ending: Ending) -> Lack | None:
    is_library = ending.details["module"] not in ("builtins", "__main__")
    is_the_system = is_library or ending.details["type"] in ("OSError", "ImportError")
    return WINDOW if is_the_system and _NO_WINDOW.search(ending.error) else None


def _lacks_argument(run: Run, facts: Facts, search: Search | None) -> bool:
    if run.version.arguments or not facts.reads_arguments:
        return False
    details = run.ending.details
    is_early = run.is_traced and not search and len(run.tracks) < 2
    return "argv" in details.get("used", ()) or (is_early and details["type"] in WITHOUT_ARGUMENT)


def _refuses_our_answer(ending: Ending, facts: Facts) -> bool:
    """Does it break down over an answer that it didn't plainly ask for as N?"""
    used = set(ending.details.get("used", ()))
    if "stdin" in used or ending.details["type"] == "EOFError":
        return True
    others = (each for each in facts.questions if each.purpose is not Purpose.SIZE)
    is_there = any(ending.line in each.lines or each.names & used for each in others)
    return is_there and ending.details["type"] in FROM_A_BAD_ANSWER


def may_hang_on_our_answer(run: Run, facts: Facts, n: int | None, until: int) -> bool:
    """Did we answer a question that wasn't for N, before this clock, with nobody's say-so?"""
    is_repeated = len(run.questions) > len(run.version.answers)
    if not is_repeated and facts.setup.answers != USUAL_ANSWERS:
        return False
    unclear = _times_asked(run, facts.lines_asking(Purpose.OTHER), until)
    for_size = _times_asked(run, facts.lines_asking(Purpose.SIZE), until)
    is_the_only_question = unclear + for_size == 1
    has_set_n = str(n) == run.version.answers[-1] and not facts.numbers.has_own_size
    return unclear > 0 and not (is_the_only_question and has_set_n)


def _times_asked(run: Run, lines: Collection[int], until: int) -> int:
    return sum(line in lines and clock < until for line, clock in run.questions)
