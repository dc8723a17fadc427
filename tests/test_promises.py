"""What programs written against a release rely on. Add to these lists; never change or remove."""

import inspect
from enum import Enum

import pytest

import solver
from hetmany.cli import main

FUNCTIONS = {
    "attacks": "(queens)",
    "back": "(step)",
    "completions": "(n, queens, blocked=())",
    "construct": "(n)",
    "count_completions": "(n, queens, blocked=())",
    "count_solutions": "(n, *, distinct=False)",
    "finish": "(work)",
    "forward": "(step)",
    "go_to": "(step, number)",
    "next_move": "(step)",
    "next_solution": "(step)",
    "previous_move": "(step)",
    "previous_solution": "(step)",
    "results": "(stream)",
    "solutions": "(n, *, distinct=False, after=None)",
    "start": "(n)",
}
CLASSES = {
    "Attack": "queen target line",
    "Direction": "ROW COLUMN RISING FALLING",
    "Event": "START REJECT PLACE REMOVE",
    "Line": "direction number",
    "Progress": "done total found",
    "Square": "row column",
    "Step": "attacks backtracks columns event is_end is_solution n number path placements "
    "solutions square tests",
}
LIMITS = {"MAX_N": 32, "MAX_COUNT_N": 20, "MAX_CONSTRUCT_N": 1_000_000}
FLAGS = {
    "show": "-n --step",
    "solve": "--board --stats --json",
    "count": "--distinct --jobs",
    "list": "--distinct --limit",
    "trace": "--all --format",
    "check": "-n --star --json --column --name --table --feedback --force",
    "complete": "-n --star --all --count",
    "compare": "--json --growth",
    "run": "--json --report --var --input --max-seconds --max-moves --max-output "
    "--table --feedback --force --only --jobs --sizes --arg --max-memory --require --task --moodle",
    "export": "-n --step --to --position --panel --size --pace --force --by",
    "worksheet": "--seed --groups -n --force --by-columns --test",
}


def test_the_public_names():
    assert sorted(solver.__all__) == sorted([*FUNCTIONS, *CLASSES, *LIMITS])
    assert {name: getattr(solver, name) for name in LIMITS} == LIMITS


@pytest.mark.parametrize(("name", "arguments"), FUNCTIONS.items())
def test_the_arguments(name, arguments):
    parameters = inspect.signature(getattr(solver, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == arguments


@pytest.mark.parametrize(("name", "members"), CLASSES.items())
def test_the_members(name, members):
    kind = getattr(solver, name)
    public = [each for each in dir(kind) if not each.startswith("_")]
    found = kind.__members__ if issubclass(kind, Enum) else getattr(kind, "_fields", public)
    assert list(found) == members.split()


def test_the_commands():
    assert main.list_commands(None) == list(FLAGS)


@pytest.mark.parametrize(("name", "flags"), FLAGS.items())
def test_the_flags(name, flags):
    words = [word for each in main.get_command(None, name).params for word in each.opts]
    assert {word for word in words if word.startswith("-")} == {*flags.split(), "--lang"}
