"""The flag that gives a program what it lacks. Only the command line may name one."""

from dataclasses import replace

from hetmany.homework.results import Need, Verdict
from hetmany.text.language import joined, message

ADVICE = {
    Need.ANSWERS: message("Give the answers with --input."),
    Need.ARGUMENT: message("Give it with --arg."),
}


def with_advice(verdict: Verdict) -> Verdict:
    check = verdict.overall
    if not check.need:
        return verdict
    return replace(
        verdict, overall=check._replace(message=joined(check.message, ADVICE[check.need]))
    )
