"""Starting the command line as it is started at school: among pupils' files, and on Windows."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hetmany.cli import main
from hetmany.cli.file_patterns import expand_file_patterns
from tests.oracles import ROOT

FILES = ["2", "a", "Hania.txt", "odp1.txt", "odp2.txt", "praca1.py", "praca[1].py"]


@pytest.fixture
def class_folder(tmp_path, monkeypatch):
    for name in FILES:
        (tmp_path / name).write_text("1 2 3 4")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_module(*arguments, python=sys.executable, **options):
    command = [python, "-m", "hetmany", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}  # as if it were installed
    return subprocess.run(command, env=environment, timeout=120, **options)


def test_a_pupils_files_are_not_taken_for_modules_or_for_a_position(class_folder):
    for name in ("solver.py", "click.py", "random.py", "json.py"):
        (class_folder / name).write_text("raise SystemExit('the pupil wrote this')")
    result = run_module("check", "[2,4,1,3]", stdin=subprocess.DEVNULL, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("words", "expanded"),
    [
        ("*.py", ["praca1.py", "praca[1].py"]),
        ("odp?.txt", ["odp1.txt", "odp2.txt"]),
        ("odp[12].txt", ["odp1.txt", "odp2.txt"]),
        ("odp*", ["odp1.txt", "odp2.txt"]),
        ("praca[1].py", ["praca[1].py"]),
        ("*.csv", ["*.csv"]),
        ("*", FILES),
    ],
)
def test_a_file_pattern_is_expanded(class_folder, words, expanded):
    assert expand_file_patterns(["check", *words.split()]) == ["check", *expanded]


@pytest.mark.parametrize(
    "words", ["[2,4,1,3]", "[Qa2,Qb4]", "*H** ***H H*** **H*", ". * . .", "* H * *", "? 2", "**"]
)
def test_a_position_is_no_file_pattern(class_folder, words):
    assert expand_file_patterns(words.split()) == words.split()


@pytest.mark.parametrize(("arguments", "code"), [(["solve", "4"], 0), (["check", "-"], 2)])
def test_it_works_with_no_standard_streams(monkeypatch, arguments, code):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    with pytest.raises(SystemExit) as ending:
        main(arguments)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
    assert ending.value.code == code


@pytest.mark.skipif(os.name != "nt", reason="only Windows has pythonw")
def test_pythonw_saves_a_picture(class_folder):
    pythonw = Path(sys.executable).with_name("pythonw.exe")
    assert run_module("export", "step.png", python=pythonw).returncode == 0
    assert (class_folder / "step.png").read_bytes().startswith(b"\x89PNG")
