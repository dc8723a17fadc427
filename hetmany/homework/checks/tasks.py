"""With the task stated, a program that does another one, or a part of it, has a fault."""

from hetmany.homework.assignment import Task
from hetmany.homework.checks.case import Case
from hetmany.homework.reading.printout import is_marks
from hetmany.homework.reading.question import Says, solution_count
from hetmany.homework.results import Check, Fault, FaultKind, unknown, wrong
from hetmany.text.language import Message, counted, joined, message

NAME = "result"
LAST_LINES = 80  # in which the last solution's number may stand
TASKS = {
    Task.ONE: message("The task is to print one solution."),
    Task.ALL: message("The task is to print all the solutions."),
    Task.COUNT: message("The task is to print the number of solutions."),
}


def other_task(case: Case) -> Check | None:
    """For a case whose output is true, as far as it goes."""
    answer = case.answer
    if not case.task or case.task in answer.tasks_done or not case.run.is_all_printed:
        return None
    if may_be_unread(case):
        return unread_task(case.task)
    line = answer.line
    text = joined(TASKS[case.task], _what_it_does(case))
    fault = Fault(
        FaultKind.OTHER_TASK, line and line.line, text, case.all_moves, line and line.clock
    )
    return wrong(NAME, fault)


def unread_task(task: Task) -> Check:
    doubt = message("Can't tell whether it does that: not all that it shows can be read.")
    return unknown(NAME, joined(TASKS[task], doubt))


def may_be_unread(case: Case) -> bool:
    """Might what the task asks for stand in a window, or among what we couldn't read?"""
    answer = case.answer
    total = solution_count(answer.n or case.n)
    if case.task is Task.ONE and answer.solutions:
        return False
    if case.facts.drawing or (total is None and answer.solutions):
        return True
    return (
        _may_hold_a_count(case, total or 0) if case.task is Task.COUNT else _may_hold_boards(case)
    )


def _may_hold_a_count(case: Case, total: int) -> bool:
    """It may be there as the number of the last solution."""
    late = case.run.printed[-LAST_LINES:]
    numbers = (word.strip("#.:)") for line in late for word in line.text.split())
    return bool(case.printout.numbers) or (total > (case.n or 0) and str(total) in numbers)


def _may_hold_boards(case: Case) -> bool:
    printout = case.printout
    different = {line.text for line in printout.lines}
    is_wordy = len(different) - len(printout.numbers) >= (case.n or 4) and not printout.boards
    work = case.search.work_lines if case.search else ()
    is_drawn = any(map(is_marks, work)) and not case.answer.solutions
    is_mixed = not all(each.is_solution for each in printout.boards)
    return bool(printout.unread) or is_wordy or is_drawn or is_mixed


def _what_it_does(case: Case) -> Message:
    answer = case.answer
    if answer.solutions:
        return counted(
            "For N = {n} the program prints {count} solution.",
            "For N = {n} the program prints {count} different solutions.",
            len(answer.solutions),
            n=answer.n,
        )
    if answer.says is Says.RIGHT_COUNT and case.task is Task.COUNT:
        return message("The program counts only the basic ones.")
    return message("The program prints only the number of solutions.")
