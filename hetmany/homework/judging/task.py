"""With the task stated, a program that does another, or only part of it, or none, has a fault."""

from hetmany.homework.judging.case import Case, solution_count
from hetmany.homework.judging.output import is_marks
from hetmany.homework.judging.result import Result, Says
from hetmany.homework.judging.verdict import Judgement
from hetmany.homework.replay import Fault, FaultKind, Task
from hetmany.text.language import Message, counted, joined, message

TASKS = {
    Task.ONE: message("The task is to print one solution."),
    Task.ALL: message("The task is to print all the solutions."),
    Task.COUNT: message("The task is to print the number of solutions."),
}


def held_to_task(judged: Judgement) -> Judgement:
    case, result, task = judged.case, judged.result, judged.case.task
    if not task or task in judged.done or not case.has_ended:
        return judged
    if judged.fault:
        if case.printed or not case.is_alone:
            return judged
        text = joined(judged.text, message("The program prints nothing."))
        return judged._replace(text=text, fault=judged.fault._replace(message=text))
    if task is Task.ALL and not case.is_solvable and result.says is Says.NOTHING:
        return judged  # there are none to print
    if result.says in (Says.UNREAD, Says.UNCLEAR) or not case.is_all_printed:
        return judged
    if _may_be_unread(case, result):
        doubt = message("Can't tell whether it does that: not all that it shows can be read.")
        return judged._replace(text=joined(TASKS[task], doubt), is_certain=False)
    text = joined(TASKS[task], _instead(case, result))
    line, step = result.line, len(case.tree.steps) if case.tree else 0
    fault = Fault(FaultKind.OTHER_TASK, line and line.line, text, step, clock=line and line.clock)
    return judged._replace(text=text, fault=fault, is_certain=True)


def _may_be_unread(case: Case, result: Result) -> bool:
    """Might what the task asks for stand in a window, or among what we couldn't read?"""
    output, total = case.output, solution_count(result.n or case.n or 0)
    if case.has_window or (total is None and case.task is not Task.ONE and result.solutions):
        return True
    if case.task is Task.COUNT:  # perhaps as the number of the last solution
        numbers = (word.strip("#.:)") for line in case.printed[-80:] for word in line.text.split())
        return bool(output.numbers) or ((total or 0) > (case.n or 0) and str(total) in numbers)
    if case.task is Task.ONE and result.solutions:
        return False
    is_wordy = len(case.printed) - len(output.numbers) >= (case.n or 4) and not output.boards
    is_drawn = any(map(is_marks, case.commentary)) and not result.solutions
    is_mixed = not all(each.is_solution for each in output.boards)
    return bool(output.unread) or is_wordy or is_drawn or is_mixed


def _instead(case: Case, result: Result) -> Message:
    if result.solutions:
        return counted(
            "For N = {n} the program prints {count} solution.",
            "For N = {n} the program prints {count} different solutions.",
            len(result.solutions),
            n=result.n,
        )
    if result.says is Says.RIGHT_COUNT and case.task is Task.COUNT:
        return message("The program counts only the basic ones.")
    if result.says is Says.RIGHT_COUNT:
        return message("The program prints only the number of solutions.")
    if any(line.text.strip() for line in case.printed):
        return message("The program prints no result.")
    return message("The program prints nothing.")
