"""hetmany trace: the search, a line for each step."""

import json

import click

from hetmany.cli.options import WholeNumber, flag, option, subcommand
from hetmany.cli.terminal import note
from hetmany.text.language import _, message
from hetmany.text.writing import write_columns
from solver import MAX_N, Event, Step, forward, start

FIELDS = ("step", "event", "row", "column")


@subcommand(
    "trace",
    message("Print the steps of the search, up to the first solution."),
    message("N is the size of the board, from 1 to {most}.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N))
@flag("--all to_the_end", message("Go on through every solution."))
@option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "jsonl"], case_sensitive=False),
    default="text",
    help=message("Sentences (the default), or the fields step, event, row and column."),
)
def command(n: int, to_the_end: bool, form: str) -> None:
    if form == "csv":
        print(",".join(FIELDS))
    step = start(n)
    while not step.is_end:
        step = forward(step)
        print(_line(step, form))
        if step.is_solution and not to_the_end:
            break
    if not step.solutions:
        note(_("No solution exists"))


def _line(step: Step, form: str) -> str:
    values = (step.number, step.event.value, len(step.path), step.path[-1])
    fields = dict(zip(FIELDS, values, strict=True))
    if form == "csv":
        return ",".join(map(str, values))  # no value ever needs quoting
    if form == "jsonl":
        return json.dumps(fields)
    if step.event is Event.REJECT:
        return _("{step}. row {row}, column {column}: attacked").format(**fields)
    if step.event is Event.REMOVE:
        text = _("{step}. row {row}, column {column}: backtrack, the queen comes off")
        return text.format(**fields)
    if step.is_solution:
        text = _("{step}. row {row}, column {column}: queen placed, solution {solution}")
        return text.format(**fields, solution=write_columns(step.columns))
    return _("{step}. row {row}, column {column}: queen placed").format(**fields)
