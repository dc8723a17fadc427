"""What we supplied ourselves convicts nobody: our libraries, our screen, our answers to input().

A program that fails for want of one of these is not checked, and the reason says what it needs.
"""

import re
import sys
from dataclasses import replace

from hetmany.homework.judging.faults import quoted
from hetmany.homework.judging.result import RIGHT, Says
from hetmany.homework.judging.verdict import Judgement, held_to_task, judge
from hetmany.homework.replay import FaultKind, Options
from hetmany.homework.running.record import Ending, Recording
from hetmany.homework.traits import Role
from hetmany.text.language import Message, joined, message
from hetmany.text.writing import excerpt
from solver import Square

ARGUMENT = message("The program needs an argument. Give it with --arg.")
_NO_WINDOW = re.compile(r"TclError|^error: |(?i:ioctl|isatty|terminal|display|WinError 6\b)")
_WITHOUT_ARGUMENT = ("IndexError", "ValueError", "NameError", "TypeError", "AssertionError")
_NO_PICTURE = re.compile(r"No (image|sound|font) found like '(.*?)'|No '(\w+)' directory found")


def fairly(judged: Judgement, recording: Recording, options: Options) -> Judgement:
    """The judgement, held to the task, unless something of ours may have decided it."""
    if need := _lack(judged, recording, options):
        # What it printed before that still counts.
        earlier = held_to_task(judge(replace(judged.case, ending=Ending("finished"))))
        says, is_passed = earlier.result.says, earlier.is_certain and not earlier.fault
        is_begun = says is Says.WRONG_COUNT and earlier.result.number == 1
        if not (is_passed and says in RIGHT) and (says <= Says.UNCLEAR or is_begun):
            return _unchecked(judged, need)
        judged = earlier._replace(note=need)
    judged = judged if need else held_to_task(judged)
    if _hangs_on_our_answer(judged, recording, options):
        return _unchecked(judged, _answers(options))
    return judged


def _unchecked(judged: Judgement, why: Message) -> Judgement:
    return judged._replace(text=why, fault=None, is_certain=False, is_checked=False)


def _answers(options: Options) -> Message:
    return message(
        "The program asks for something that {answers} doesn't answer. Give the answers with "
        "--input.",
        answers=", ".join(options.answers),
    )


def _lack(judged: Judgement, recording: Recording, options: Options) -> Message | None:
    """What the run ended for want of."""
    ending, case = recording.ending, judged.case
    if ending.reason == "input":
        return _answers(options)
    if case.has_window and ending.reason == "window" and not case.reached:
        return message("The program waits in its window for a key or a click. Run it yourself.")
    if ending.reason != "exception":
        return None
    facts = ending.facts
    kind, used = facts["type"], set(facts.get("used", ()))
    library = facts["name"].partition(".")[0]
    is_foreign = library not in sys.stdlib_module_names or library == "tkinter"
    if kind == "ModuleNotFoundError" or (kind == "ImportError" and is_foreign):
        name = excerpt(library or ending.error)
        return message("The program needs the module {name}, which is not here.", name=name)
    picture = _NO_PICTURE.search(ending.error)
    if picture or kind in ("FileNotFoundError", "PermissionError"):
        name = excerpt((picture[2] or picture[3]) if picture else facts["filename"] or ending.error)
        return message("The program needs the file {name}, which is not here.", name=name)
    is_library = facts["module"] not in ("builtins", "__main__")
    if (is_library or kind in ("OSError", "ImportError")) and _NO_WINDOW.search(ending.error):
        return message("The program needs a window or a terminal of its own. Run it yourself.")
    is_early = case.traits.reads_arguments and not case.board and len(recording.tracks) < 2
    if not options.arguments and ("argv" in used or (is_early and kind in _WITHOUT_ARGUMENT)):
        return ARGUMENT
    asked = (each for each in case.traits.questions if each.role is not Role.SIZE)
    is_there = any(ending.line in each.lines or each.names & used for each in asked)
    is_refused = is_there and kind in ("ValueError", "IndexError", "KeyError", "EOFError")
    return _answers(options) if is_refused or "stdin" in used or kind == "EOFError" else None


def _hangs_on_our_answer(judged: Judgement, recording: Recording, options: Options) -> bool:
    """Was it given a number that it didn't ask for as N, or a choice, before it went wrong?"""
    traits, result = judged.case.traits, judged.result
    is_repeated = len(recording.questions) > len(options.answers)
    if not judged.fault or not (is_repeated or options.answers == Options().answers):
        return False
    clock = result.line.clock if result.line and result.says > Says.UNCLEAR else sys.maxsize
    asked = [line for line, at in recording.questions if at < clock]
    numbers = [line for line in asked if line in traits.lines_asking(Role.NUMBER)]
    is_the_size = len(asked) == 1 and str(judged.case.n) == options.answers[0]
    if numbers and not (is_the_size and not traits.has_own_size):
        return True
    is_absence = judged.fault.kind is FaultKind.OTHER_TASK
    return is_absence and not traits.lines_asking(Role.CHOICE).isdisjoint(asked)


def with_a_search(
    judged: Judgement, name: str, recording: Recording, options: Options
) -> Judgement:
    """A program that ended normally and showed no sign of a search is not checked."""
    case, traits, result = judged.case, judged.case.traits, judged.result
    if case.board or not case.has_ended or not judged.is_checked:
        return judged
    if options.variable and not any(options.variable in each.name for each in recording.tracks):
        text = message(
            "{name} ended, and no variable called {variable} ever held a queen.",
            name=name,
            variable=options.variable,
        )
        return _unchecked(judged, text)
    has_run = traits.decides and ("called" in recording.events or not traits.has_functions)
    is_no_accident = (result.says in RIGHT and result.number > 9) or result.solutions
    has_result = result.says is not Says.NOTHING or not case.is_solvable
    is_about_queens = is_no_accident or traits.is_about_queens
    if has_run and has_result and is_about_queens and not _is_typed_in(judged):
        return judged
    said = [line.text for line in recording.printed] or recording.errors.splitlines()
    last = next((line for line in reversed(said) if line.strip()), None)
    words = last and message('Its last words were "{text}".', text=quoted(last))
    if traits.reads_arguments and not options.arguments and last:
        return _unchecked(judged, joined(ARGUMENT, words))
    if last and {line for line, _clock in recording.questions} - traits.lines_asking(Role.PAUSE):
        words = joined(words, message("If it needs other answers, give them with --input."))
    elif judged.fault and judged.fault.kind is FaultKind.OTHER_TASK and not has_result:
        return judged
    text = message(
        "{name} ended, and no board was found, nor a result that a search had given. "
        "Check that the search is called, and that it prints what it finds.",
        name=name,
    )
    return _unchecked(judged, joined(text, words))


def _is_typed_in(judged: Judgement) -> bool:
    """Does its result simply stand in its text?"""
    traits, result = judged.case.traits, judged.result
    lists = [columns_of(queens) for queens in result.solutions]
    lists += [tuple(column - 1 for column in columns) for columns in lists]
    is_count_typed = result.says is Says.RIGHT_COUNT and result.number in traits.numbers
    return not traits.typed_in.isdisjoint(lists) or (is_count_typed and result.number > 10)


def columns_of(queens: tuple[Square, ...]) -> tuple[int, ...]:
    return tuple(column for _, column in sorted(queens))
