"""hetmany run: replay a pupil's program, or sum up a class's homework."""

import json
import re
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from hetmany.cli.options import F, WholeNumber, flag, number, option, result_options, subcommand
from hetmany.cli.progress import drain
from hetmany.cli.report import print_report
from hetmany.cli.terminal import note
from hetmany.common.threads import MAX_JOBS, in_thread
from hetmany.homework import json_form
from hetmany.homework.advice import with_advice
from hetmany.homework.assignment import USUAL_ANSWERS, Assignment, Limits, Requirement, Setup, Task
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import evidence_of, examined
from hetmany.homework.explain import examined_for_report, explained
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.kinds import refuse_other_work
from hetmany.homework.marking.programs import Instructions, function_states
from hetmany.homework.marking.rows import FAULT, NO_FAULT, UNREADABLE
from hetmany.homework.results import Outcome, Verdict, title_of
from hetmany.text.language import Message, UserError, joined, message
from hetmany.text.writing import excerpt, printable
from solver import MAX_N

FOR_REPORT = ("table", "feedback", "force", "moodle", "only", "jobs")  # the options that need it


def _sizes(text: str) -> tuple[int, ...]:
    """The numbers in 1-8, or in 4,6,8, or in both at once."""
    return tuple(sorted({n for part in text.split(",") for n in _span(part)}))


def _span(text: str) -> range:
    found = re.fullmatch(r" *([0-9]{1,2})(?: *[-–] *([0-9]{1,2}))? *", text)
    span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not span or span[0] < 1 or span[-1] > MAX_N:
        raise UserError("--sizes takes numbers from 1 to {most}, such as 1-8 or 4,6,8.", most=MAX_N)
    return span


def _required(text: str) -> frozenset[Requirement]:
    """Such as input,none. The result is always among them."""
    known = {each.value: each for each in Requirement}
    names = text.lower().replace(",", " ").split()
    if unknown := [name for name in names or [text] if name not in known]:
        raise UserError(
            '--require does not know "{name}". It takes a list of these: {known}.',
            name=excerpt(unknown[0]),
            known=", ".join(known),
        )
    return frozenset({Requirement.RESULT, *(known[name] for name in names)})


def _limit(name: str, metavar: str, allowed: WholeNumber, meaning: Message) -> Callable[[F], F]:
    default = int(getattr(Limits(), name))
    meaning = joined(meaning, message("By default {limit}.", limit=default))
    return option(f"--max-{name}", type=allowed, default=default, metavar=metavar, help=meaning)


@subcommand(
    "run",
    message("Replay your own program on the board, and find its first wrong step."),
    message(
        "The program runs with your own rights, as it would under python. This is not a sandbox: "
        "run only files that you trust. Exit codes: 0 no fault found, 1 a fault, 2 the file can't "
        "be read or compiled, shows no search, or needs something that is not here."
    ),
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=Path)
@flag("--json as_json", message("Print the verdict as JSON, with no window."))
@flag(
    "--report",
    message("Print a row for each pupil, with no window. FILE may be a folder or a zip."),
)
@option("--var", "variable", metavar="NAME", help=message("The variable that holds the board."))
@option(
    "--input",
    "answers",
    multiple=True,
    default=USUAL_ANSWERS,
    metavar="TEXT",
    help=message("The answer to input(); repeat the option for later questions. By default 8."),
)
@option(
    "--arg",
    "arguments",
    multiple=True,
    metavar="TEXT",
    help=message("An argument for the program; repeat the option for more."),
)
@option(
    "--task",
    type=click.Choice(Task, case_sensitive=False),
    help=message("What it must print: one solution, all of them, or their number."),
)
@option(
    "--require",
    "required",
    callback=lambda _context, _option, text: _required(text) if text is not None else frozenset(),
    metavar="LIST",
    help=message("What else to check, from: input, none, backtracking, functions, board, picture."),
)
@option(
    "--sizes",
    callback=lambda _context, _option, text: _sizes(text) if text is not None else (),
    metavar="LIST",
    help=message("Also run it at these values of N, such as 1-8 or 4,6,8. By default 4-6."),
)
@_limit("seconds", "S", WholeNumber(1, 3600), message("Stop the program after this time."))
@_limit("moves", "K", WholeNumber(10), message("Record at most this many changes to one variable."))
@_limit("output", "B", WholeNumber(1), message("Stop it after it prints this many bytes."))
@_limit("memory", "MB", WholeNumber(50), message("Stop it when it takes this many megabytes."))
@result_options
@flag(
    "--moodle",
    message("Each pupil worked alone, so also save the feedback as moodle.zip, to upload."),
)
@option(
    "--only",
    default="",
    metavar="TEXT",
    help=message("In a report, take only files with this text in their name or their folder's."),
)
@number(
    "--jobs J",
    WholeNumber(1, MAX_JOBS),
    message("How many programs a report runs at once. By default one for each core."),
)
def command(files: tuple[Path, ...], as_json: bool, report: bool, **asked: Any) -> None:
    assignment = Assignment(asked["task"], asked["required"], asked["sizes"])
    limits = Limits(**{name: asked[f"max_{name}"] for name in vars(Limits())})
    setup = Setup(asked["answers"], asked["arguments"], asked["variable"], limits=limits)
    _clear_up_on_signals()
    if report:
        how = Instructions(assignment, setup, as_json)
        sys.exit(print_report(_destination(files, asked), how, asked["only"], asked["jobs"]))
    _refuse_report_options(files, asked)
    refuse_other_work(files[0])
    evidence = evidence_of(files[0], setup, keeps_lines=not as_json)
    verdict = (_print_json if as_json else _print_and_show)(evidence, assignment)
    if verdict.fault:
        sys.exit(FAULT)
    sys.exit(NO_FAULT if verdict.is_judged else UNREADABLE)


def _refuse_report_options(files: tuple[Path, ...], asked: dict[str, Any]) -> None:
    if given := [name for name in FOR_REPORT if asked[name]]:
        raise UserError("{option} works only with --report.", option="--" + given[0])
    if len(files) > 1 or files[0].is_dir():
        raise UserError("To examine several programs, or a folder, add --report.")


def _destination(files: tuple[Path, ...], asked: dict[str, Any]) -> Destination:
    if asked["moodle"] and not asked["feedback"]:
        raise UserError("--moodle works only with --feedback.")
    return Destination(asked["table"], asked["feedback"], asked["force"], files, asked["moodle"])


def _print_json(evidence: Evidence, assignment: Assignment) -> Verdict:
    work = in_thread(lambda: examined_for_report(evidence, assignment, is_exact=True))
    verdict, replay = drain(work, printable(evidence.facts.source.name))
    verdict = _refused_if_empty(verdict)
    print(json.dumps(json_form.as_json(verdict, replay), default=str))
    is_plain = verdict.outcome in (Outcome.RIGHT, Outcome.WRONG)
    note(None if is_plain else verdict.message, *(each.message for each in verdict.notes))
    return verdict


def _print_and_show(evidence: Evidence, assignment: Assignment) -> Verdict:
    work = in_thread(lambda: explained(evidence, examined(evidence, assignment)))
    verdict = _refused_if_empty(drain(work, printable(evidence.facts.source.name)))
    for line in _lines(verdict):
        print(printable(line), flush=True)
    # Imported here, so that --json and --report don't load pygame.
    from hetmany.ui.views.program.work import ShowWork, Work
    from hetmany.window.launch import open_window

    given = assignment if assignment != Assignment() else None
    open_window(None, ShowWork(Work.examined(evidence, given)))
    return verdict


def _refused_if_empty(verdict: Verdict) -> Verdict:
    """The verdict with the flag that would help, if any. One with only a reason is an error."""
    verdict = with_advice(verdict)
    if not (verdict.is_judged or verdict.functions or verdict.assignment.required):
        raise UserError(verdict.message)
    return verdict


def _lines(verdict: Verdict) -> Iterator[Message]:
    is_right = verdict.outcome is Outcome.RIGHT
    yield joined(is_right and message("No fault found."), verdict.message)
    yield from _other_causes(verdict)
    if verdict.assignment.required:
        for check in verdict.checks:
            yield joined(
                joined(title_of(check.name), check.outcome, by=" – "), check.message, by=": "
            )
    else:
        yield from function_states(verdict)
    yield from (each.message for each in verdict.notes)


def _other_causes(verdict: Verdict) -> list[Message]:
    """The causes that its message doesn't begin with."""
    found = verdict.fault.cause if verdict.fault else ()
    return [each.message for place, each in enumerate(found) if place or not each.is_proved]


def _clear_up_on_signals() -> None:
    """Turn the signals that would end us on the spot into an exit, which leaves nothing behind."""
    for each in filter(None, (getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP"))):
        if signal.getsignal(each) is signal.SIG_DFL:
            signal.signal(each, lambda caught, _frame: sys.exit(128 + caught))
