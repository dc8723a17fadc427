"""Judge one case: the result decides, the board explains, and otherwise we can't tell."""

from typing import NamedTuple

from hetmany.homework.finding.tree import SearchTree
from hetmany.homework.judging import faults, words
from hetmany.homework.judging.case import Case, solution_count
from hetmany.homework.judging.output import is_marks
from hetmany.homework.judging.result import RIGHT, Result, Says, result_of, right_counts, tasks_done
from hetmany.homework.judging.search import explanation
from hetmany.homework.replay import Fault, FaultKind, Task
from hetmany.homework.running.record import LIMITS
from hetmany.text.language import Message, counted, joined, message

TASKS = {
    Task.ONE: message("The task is to print one solution."),
    Task.ALL: message("The task is to print all the solutions."),
    Task.COUNT: message("The task is to print the number of solutions."),
}


class Judgement(NamedTuple):
    case: Case
    result: Result
    text: Message
    fault: Fault | None = None
    is_certain: bool = True
    done: frozenset[Task] = frozenset()
    is_checked: bool = True
    note: Message | None = None


def judge(case: Case) -> Judgement:
    result = _excused(case, result_of(case))
    if fault := _wrong_work(case, result):
        return Judgement(case, result, fault.message, fault)
    if fault := _bad_ending(case):
        is_proved = case.ending.reason in ("exception", "stuck")
        return Judgement(case, result, fault.message, fault, is_proved)
    doubt, done = _doubt(case, result), frozenset(tasks_done(result))
    return Judgement(case, result, doubt or _why_right(case, result), None, not doubt, done)


def _excused(case: Case, result: Result) -> Result:
    """The result, made milder where the program counts or seeks only some solutions on purpose."""
    reached = case.reached if case.board else len(result.solutions)
    is_own_count = result.number == reached < (solution_count(result.n or 0) or 0)
    is_meant = case.has_given_queen or result.number in {1, *case.traits.limits} - {case.n}
    if result.says is Says.WRONG_COUNT and is_own_count and is_meant and not case.task:
        return result._replace(says=Says.SOME)
    if result.says is Says.DENIAL and case.has_given_queen and not reached:
        return result._replace(says=Says.NOTHING)
    return result


def _wrong_work(case: Case, result: Result) -> Fault | None:
    wording = {
        Says.WRONG_BOARD: faults.wrong_board,
        Says.WRONG_COUNT: faults.wrong_count,
        Says.DENIAL: faults.denial,
    }.get(result.says)
    plain = wording(result, case.moves_by(result.line)) if wording and result.line else None
    board = case.board
    fault = board and _may_convict(case, board.tree, result) and explanation(case, board, result)
    if plain and fault and fault.kind is FaultKind.SKIPPED and result.says is not Says.DENIAL:
        return fault._replace(message=joined(plain.message, fault.message))
    return fault or plain


def _may_convict(case: Case, tree: SearchTree, result: Result) -> bool:
    """May the board show a fault? Against true solutions, only if it reached them and went on."""
    if result.says in (Says.SOLUTIONS, Says.SOME):
        goes_on = bool(tree.solutions) and tree.solutions[0] < len(tree.parent) - 1
        is_all = result.number in right_counts(case, tree.n)
        return goes_on and not is_all and result.number == len(tree.solutions)
    is_open = result.says is Says.NOTHING or result.says > Says.UNCLEAR
    return is_open and result.n in (None, tree.n)


def _bad_ending(case: Case) -> Fault | None:
    ending, tree = case.ending, case.tree
    step = len(tree.steps) if tree else 0
    if ending.reason == "exception":
        return faults.exception(ending, step)
    if ending.reason in ("stuck", "lost"):
        return faults.timeout(ending, step)
    if ending.reason not in LIMITS or not ending.loop or case.has_window:
        return None
    goes_round = tree and tree.placed_at[-1] * 10 < step
    is_hopeless = goes_round and not (case.traits.is_random and case.is_solvable)
    return faults.timeout(ending, step) if ending.idle or is_hopeless else None


def _doubt(case: Case, result: Result) -> Message | None:
    has_result = result.says in RIGHT or case.reached
    if case.ending.reason in LIMITS and not (case.has_window and has_result):
        return message(
            "Can't tell: the program was stopped at a limit, with no fault so far. "
            "It may only be slow: try a smaller N."
        )
    if result.says in RIGHT and case.is_alone and case.traits.size == (result.n or 0) + 1:
        return message(
            "Can't tell: the result is right for N = {n}, but the program seems to set N = {size}.",
            n=result.n,
            size=case.traits.size,
        )
    if result.says in RIGHT or (result.says is Says.SOME and _stops_on_purpose(case, result)):
        return None
    if not case.is_all_printed:
        return message("Can't tell: the program prints more than can be read within the limit.")
    if result.says is Says.SOME:
        return counted(
            "Can't tell: the program gives {count} solution for N = {n}, and there are more. "
            "It may have stopped on purpose.",
            "Can't tell: the program gives {count} solutions for N = {n}, and there are more. "
            "It may have stopped on purpose.",
            result.number,
            n=result.n,
        )
    if result.line and result.says is not Says.NOTHING:
        what = message("Can't tell whether this is its result, or what it means.")
        return joined(faults.prints(result.line, result.board and result.board.text), what)
    known = (words.EFFORT, words.DONE, words.SOLUTION)
    for line in case.output.closing:  # a right search doesn't excuse words that we can't read
        if case.moves_by(line) and not any(each.search(line.text) for each in known):
            return _doubt(case, Result(Says.UNREAD, case.n, line))
    return _doubt_of_search(case)


def _stops_on_purpose(case: Case, result: Result) -> bool:
    is_meant = case.has_given_queen or result.number in case.traits.limits - {case.n, 1}
    reaches_all = 0 < case.reached == solution_count(result.n or 0)
    is_cut = reaches_all and bool(result.solutions) and not case.is_all_printed
    return is_meant or case.traits.is_random or is_cut


def _doubt_of_search(case: Case) -> Message | None:
    """It printed no result, so only a search that is seen to be right can pass."""
    if not (tree := case.tree) or not (case.is_followed or case.has_window):
        return message("Can't tell: the program prints no result, and we can't follow its search.")
    if case.is_solvable and not tree.solutions:
        return message(
            "Can't tell: this run found no solution, which may be down to chance or to its input."
        )
    knows_them = set(tree.solutions) in case.standing.values() or tree.solutions == tree.full[-1:]
    if case.followed_attacks and not knows_them and case.is_solvable:
        return message(
            "Can't tell: the program also tries positions in which queens attack, and its output "
            "doesn't show which it takes for solutions. Let it print them."
        )
    return None


def _why_right(case: Case, result: Result) -> Message:
    """The verdict on a program with no fault, which says what task it did."""
    n, printed = result.n or case.n, len(result.solutions)
    if result.says is Says.RIGHT_DENIAL or (result.says is Says.RIGHT_COUNT and not result.number):
        return message("No fault found. It rightly says that N = {n} has no solution.", n=n)
    boards = counted(
        "It prints {count} true solution for N = {n}.",
        "It prints {count} true solutions for N = {n}.",
        printed,
        n=n,
    )
    if printed == solution_count(n or 0) != 1:
        boards = message("It prints all the solutions for N = {n} ({count}).", n=n, count=printed)
    count = message(
        "The number of solutions that it prints for N = {n} is right: {count}.",
        n=n,
        count=result.number,
    )
    is_counted = result.says is Says.RIGHT_COUNT or (result.says is Says.SOME and not printed)
    if printed or is_counted:
        return joined(message("No fault found."), printed and boards, is_counted and count)
    return counted(
        "No fault found in the search, which reaches {count} solution for N = {n}. "
        "The program prints no result to check.",
        "No fault found in the search, which reaches {count} solutions for N = {n}. "
        "The program prints no result to check.",
        case.reached,
        n=n,
    )


def held_to_task(judged: Judgement) -> Judgement:
    """With the task stated, a program that does another, a part of it or none has a fault."""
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
