"""A pupil's way through the lesson: the checks in the order of writing, with one next step."""

from dataclasses import replace

from hetmany.homework.assignment import FUNCTIONS, Assignment, Requirement
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.results import Check, Outcome, Verdict, missing
from hetmany.text.language import message

LESSON = Assignment(required=frozenset(Requirement) - {Requirement.BACKTRACKING})
STEPS = (*FUNCTIONS, "result", "input", "none", "board", "picture")
TO_DO = {
    "dopuszczalny": message(
        "Write dopuszczalny(w, k). It returns True if no queen attacks the square (w, k), and "
        "otherwise False."
    ),
    "zapisz": message(
        "Write zapisz(w, k). It places a queen on (w, k): it notes her in x, and marks her row "
        "and her two diagonals as taken."
    ),
    "wymaz": message(
        "Write wymaz(w, k). It takes the queen off (w, k): her row and her two diagonals are "
        "free again."
    ),
    "probuj": message(
        "Write probuj(k). It tries each row of column k in turn, and then the next columns. It "
        "returns True on success, and otherwise False."
    ),
    "result": message(
        "Under the functions, call probuj for the first column, and print the solution."
    ),
    "input": message(
        "Read N from the keyboard with input(), before the lists are made. Remember that input() "
        "gives text."
    ),
    "none": message(
        'For N = 2 and 3 there is no solution. Then print "Nie istnieje rozwiązanie", and no list.'
    ),
    "board": message(
        "Print the solution as a board too: a line for each row, with H for the queen and a dot "
        "for an empty square."
    ),
    "picture": message(
        "Draw the solution in Pygame Zero: in a function draw(), first the grid, and then an "
        "Actor for each queen."
    ),
}


def assignment_for(evidence: Evidence) -> Assignment:
    """A program with the lesson's functions gets its steps. A lone probuj goes its own way."""
    helpers = evidence.facts.lesson_functions[:-1]
    return LESSON if any(helpers) else Assignment()


def as_steps(verdict: Verdict) -> Verdict:
    """The verdict with its checks in the order of writing. The next step speaks for all."""
    by_name = {check.name: check for check in verdict.checks}
    if by_name["input"].outcome is not Outcome.RIGHT and by_name["none"].outcome is Outcome.WRONG:
        by_name["none"] = missing("none", by_name["none"].message)  # no N = 3 is given to it yet
    steps = [_worded(by_name[name], verdict) for name in STEPS]
    finished = steps[-1]._replace(message=message("All three of the lesson's examples work."))
    return replace(verdict, checks=tuple(steps), overall=_next_step(steps) or finished)


def _worded(check: Check, verdict: Verdict) -> Check:
    """What is missing is said as a thing to do."""
    is_only_unprinted = check.name == "result" and verdict.shows_search
    if check.outcome is not Outcome.MISSING or is_only_unprinted:
        return check
    return check._replace(message=TO_DO[check.name])


def _next_step(steps: list[Check]) -> Check | None:
    """A function to write or mend; else a fault further on; else the first step left."""
    functions = steps[: len(FUNCTIONS)]
    later = steps[len(FUNCTIONS) :]
    for function in functions:
        if function.fault or function.outcome is Outcome.MISSING:
            return _with_its_effect(function, result=later[0])
    faulty = (each for each in later if each.fault)
    undone = (each for each in (*later, *functions) if each.outcome is not Outcome.RIGHT)
    return next(faulty, None) or next(undone, None)


def _with_its_effect(function: Check, result: Check) -> Check:
    """Where its own trial can't name a line, the fault of the whole program may."""
    is_located = not function.fault or function.fault.cause or function.outcome is not Outcome.WRONG
    if is_located or not result.fault or result.outcome is not Outcome.WRONG:
        return function
    return function._replace(fault=result.fault._replace(message=function.message), n=result.n)


def with_own_images(verdict: Verdict) -> Verdict:
    """At home no crown of ours stands in, so the program isn't done until it has its images."""
    if not verdict.missing_images or verdict.outcome is not Outcome.RIGHT:
        return verdict
    text = message(
        "The program needs the image {name} beside it, or it will not start.",
        name=verdict.missing_images[0],
    )
    lacking = missing("picture", text)
    checks = (lacking if each.name == lacking.name else each for each in verdict.checks)
    return replace(verdict, checks=tuple(checks), overall=lacking)
