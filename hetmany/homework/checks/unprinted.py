"""A program that prints no result is never right: it is told what is left to do."""

from hetmany.homework.assignment import Task
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.needs import ARGUMENT, Lack, other_answers
from hetmany.homework.checks.tasks import TASKS, may_be_unread, unread_task
from hetmany.homework.checks.wrong_answers import UNCLEAR, prints, quoted
from hetmany.homework.child.protocol import ASKED_AGAIN, IDLE_WINDOW
from hetmany.homework.program.questions import Purpose
from hetmany.homework.reading import words
from hetmany.homework.reading.question import is_solvable
from hetmany.homework.replay.search import Search
from hetmany.homework.results import Check, Need, missing, right, unknown
from hetmany.homework.running.terminal import PrintedLine
from hetmany.text.language import Message, joined, message

NO_SEARCH = message(
    "No search was found in the program, nor a result that a search had given. "
    "Check that the search is called, and that it prints what it finds."
)


def check(name: str, case: Case) -> Check:
    if lack := _lack(case):
        return lack.as_check(name)
    if not is_solvable(case.n) and case.task in (None, Task.ALL) and case.search:
        return right(name, message("It rightly finds no solution for N = {n}.", n=case.n))
    if line := _unknown_words(case):
        return unknown(name, joined(prints(line), UNCLEAR))
    if case.task and may_be_unread(case) and not case.facts.drawing:
        return unread_task(case.task)
    return _by_its_search(name, case)


def _by_its_search(name: str, case: Case) -> Check:
    doubt = _doubt_of(case.search) if case.search else None
    if doubt and not case.task:
        return unknown(name, doubt)
    return missing(name, joined(case.task and TASKS[case.task], _left_to_do(case, doubt)))


def _lack(case: Case) -> Lack | None:
    """What it may be waiting for, if its search never got going."""
    run = case.run
    if case.search and case.search.has_ended:
        return None
    if run.ending.reason == ASKED_AGAIN:
        text = message(
            "The program does not accept N = {n}, and asks again.", n=run.version.answers[-1]
        )
        return Lack(text, Need.ANSWERS)
    if run.ending.reason == IDLE_WINDOW and case.facts.drawing and case.facts.drawing.may_wait:
        return Lack(
            message(
                "The program does nothing more in its window. It may be waiting for a key or a "
                "click: run it yourself."
            )
        )
    return _with_last_words(case) if run.said or run.errors else None


def _with_last_words(case: Case) -> Lack | None:
    """It says something, and ends: perhaps that it can't take what we gave it."""
    run = case.run
    facts = case.facts
    last = run.said[-1].text if run.said else run.errors.strip().rpartition("\n")[2]
    said = message('Its last words were "{text}".', text=quoted(last))
    if facts.reads_arguments and not run.version.arguments:
        return ARGUMENT._replace(message=joined(ARGUMENT.message, said))
    asked = {line for line, _clock in run.questions} - facts.lines_asking(Purpose.PAUSE)
    if asked and words.REFUSAL.search(last):
        return Lack(joined(other_answers(run).message, said), Need.ANSWERS)
    return None


def _unknown_words(case: Case) -> PrintedLine | None:
    """A right search doesn't excuse words after it that we can't read."""
    known = words.EFFORT, words.DONE, words.SOLUTION, words.NOTHING
    late = (line for line in case.printout.closing if case.moves_by(line))
    return next((line for line in late if not any(each.search(line.text) for each in known)), None)


def _doubt_of(search: Search) -> Message | None:
    """Why even its search can't be called right."""
    tree = search.tree
    if not search.is_followed:
        return message("Can't tell: the program prints no result, and we can't follow its search.")
    if is_solvable(search.n) and not tree.solutions:
        return message(
            "Can't tell: this run found no solution, which may be down to chance or to its input."
        )
    knows_them = set(tree.solutions) in search.standing.values() or tree.solutions == tree.full[-1:]
    if search.followed_attacks and not knows_them and is_solvable(search.n):
        return message(
            "Can't tell: the program also tries positions in which queens attack, and its output "
            "doesn't show which it takes for solutions. Let it print them."
        )
    return None


def _left_to_do(case: Case, doubt: Message | None) -> Message:
    if not case.search:
        return NO_SEARCH
    if doubt or not case.search.reached:
        return message("The program prints no result.")
    if case.run.said and case.run.said[-1].text.strip() == "True":
        return message(
            "Line {line} prints only True. The search finds a solution for N = {n}, and that is "
            "still to be printed.",
            line=case.run.said[-1].line or 1,
            n=case.n,
        )
    return message(
        "The result is still to be printed: the search reaches a solution for N = {n}, but the "
        "program does not show it.",
        n=case.n,
    )
