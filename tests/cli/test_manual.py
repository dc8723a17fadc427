"""The examples and the limits in the manual of the commands are true."""

import json
import re
import shlex

import pytest

from hetmany.cli import main
from hetmany.homework.positions.model import Notation
from solver.fast.counting import MAX_COUNT_N
from tests.cli.calling import hetmany
from tests.oracles import ROOT

PAGE = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("commands.md", "checking.md"))
SESSIONS = re.findall(r"^\$ hetmany (.*)\n((?:(?!\$ |```).*\n)*)", PAGE, re.MULTILINE)
SYNOPSES = re.findall(r"^\| `([a-z]+) (.*?)` \|", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("call", "output"), SESSIONS, ids=[call for call, _ in SESSIONS])
def test_example(call, output):
    assert hetmany("--lang", "en", *shlex.split(call)).output == output


@pytest.mark.parametrize("notation", [each for each in Notation if each is not Notation.LESSON])
def test_each_notation_is_read_as_its_row_says(notation):
    examples = re.search(rf"^\| `{notation.value}` \| (.+?) \|", PAGE, re.MULTILINE)[1]
    for example in examples.strip("`").split("` `"):
        record = json.loads(hetmany("check", example, "-n", 4, "--json").stdout)
        assert record["read_as"] == notation.value
        assert record["queens"] == [[1, 2], [2, 4], [3, 1], [4, 3]]


@pytest.mark.parametrize(("name", "synopsis"), SYNOPSES)
def test_a_synopsis_has_the_flags_of_its_command(name, synopsis):
    flags = {flag for param in main.get_command(None, name).params for flag in param.opts}
    assert set(re.findall(r"(?<!\w)--?[a-z-]+", synopsis)) == {f for f in flags if f[0] == "-"} - {
        "--lang"
    }


def test_the_page_has_examples_and_the_true_limit_of_count():
    assert len(SESSIONS) > 5
    assert len(SYNOPSES) > 5
    assert f"| N in `count` | {MAX_COUNT_N} |" in PAGE
