"""What all the commands share: languages, help, refusals, pipes and encodings."""

import io
import os
import signal
import subprocess
import sys
import types

import pytest

from hetmany.cli import progress, terminal
from hetmany.cli.group import COMMANDS
from hetmany.text.language import UserError, language, message
from solver.work import Progress
from tests.cli.calling import PROGRAM, hetmany, real_hetmany
from tests.oracles import ROOT


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def launch(monkeypatch):
    """Stands in for the window, and notes how it was opened."""
    module = types.SimpleNamespace(calls=[])
    module.open_window = lambda n, go: module.calls.append((n, go.number, language()))
    monkeypatch.setitem(sys.modules, "hetmany.window.launch", module)
    return module


def test_with_no_command_the_window_opens(launch):
    hetmany()
    hetmany("--lang", "en")
    hetmany("show", "-n", 5, "--step", 9)
    assert launch.calls == [(None, 0, "pl"), (None, 0, "en"), (5, 9, "pl")]


@pytest.mark.parametrize(
    ("failure", "code", "said"),
    [
        (UserError(message("No display")), 2, "Error: No display"),
        (KeyboardInterrupt(), 130, "Interrupted"),
        (ModuleNotFoundError(name="fpdf"), 2, "lacks the library fpdf"),
        (OSError(28, "No space left"), 2, "No space left"),
    ],
)
def test_no_failure_exits_with_the_code_that_means_no(launch, failure, code, said):
    def fail(n, step):
        raise failure

    launch.open_window = fail
    result = hetmany("--lang", "en")
    assert (result.exit_code, result.stdout) == (code, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("variable", "args", "said"),
    [
        ("", ["--lang", "en", "solve", 2], "No solution"),
        ("", ["solve", 2, "--lang=EN"], "No solution"),
        ("en", ["solve", 2], "No solution"),
        ("en", ["solve", 2, "--lang", "pl"], "Nie istnieje"),
    ],
)
def test_choosing_the_language(monkeypatch, variable, args, said):
    monkeypatch.setenv("HETMANY_LANG", variable)
    assert hetmany(*args).stdout.startswith(said)


@pytest.mark.parametrize("args", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_in_the_language_asked_for(args):
    polish, english = (hetmany(*args, "--help", "--lang", code).stdout for code in ("pl", "en"))
    assert polish.startswith("Użycie: hetmany")
    assert english.startswith("Usage: hetmany")
    assert " the " not in polish


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["solve", 0], "od 1 do 1\u00a0000\u00a0000"),
        (["solve", -1], "a podano '-1'"),
        (["solve", "osiem"], "a podano 'osiem'"),
        (["solve", "9" * 5000], "od 1 do"),
        (["solve", 1001, "--board"], "do 1000"),
        (["solve", "--board", "--json"], "albo"),
        (["solve", 8, 9], "Zbędny argument"),
        (["solve", "--bord"], "Czy chodziło o"),
        (["solve", "--board=1"], "nie przyjmuje"),
        (["count"], "Brakuje argumentu"),
        (["count", 99], "od 1 do"),
        (["count", 8, "--jobs"], "wymaga wartości"),
        (["list", 33], "od 1 do 32"),
        (["trace", 4, "--format", "xml"], "do wyboru są"),
        (["check", "2", "4", "-3", "1"], "kolumnę -3"),
        (["check", "[1, 5, 8]"], "opcją -n"),
        (["complete", "[1, 5, 8]", "-n", 2], "opcją -n"),
        (["complete", "1" + " 0" * 32], "do 32"),
        (["complete", "2413\n3142"], "2 ustawienia"),
        (["rozwiąż"], "Nie ma polecenia"),
        (["--lang", "de", "solve"], "do wyboru są"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_call_is_explained_in_polish(args, said):
    result = hetmany(*args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Błąd: " in result.stderr
    assert said in result.stderr


@pytest.mark.parametrize(
    ("encoding", "said"),
    [("cp1250", "Łucja ?: To jest rozwiązanie"), ("ascii", "Lucja ?: To jest")],
)
def test_an_encoding_that_lacks_a_character_gets_a_plainer_one(encoding, said):
    result = real_hetmany("check", "-", stdin="Łucja ★: 2413".encode(), PYTHONIOENCODING=encoding)
    assert result.returncode == 0
    assert said in result.stdout.decode(encoding)


def test_solve_loads_no_heavy_library():
    imports = real_hetmany("solve", 8, PYTHONPROFILEIMPORTTIME="1").stderr.split()
    assert b"click" in imports
    assert not {b"pygame", b"numpy", b"rich"} & set(imports)


def endless_output():
    command = [*PROGRAM, "trace", "20", "--all"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT)


def test_a_closed_pipe_ends_the_command_quietly():
    with endless_output() as process:
        assert process.stdout.readline().startswith(b"1. ")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(os.name == "nt", reason="there Ctrl+C would reach pytest too")
def test_ctrl_c_leaves_no_traceback():
    # A test run started in the background ignores Ctrl+C, and would pass that on.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    with endless_output() as process:
        signal.signal(signal.SIGINT, inherited)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"Przerwano.\n", 130)


@pytest.mark.parametrize(("stream", "shown"), [(Terminal, True), (io.StringIO, False)])
def test_the_progress_bar_is_only_for_a_terminal(monkeypatch, stream, shown):
    def work():
        yield Progress(1, 4)
        yield Progress(2, 4)
        return 92

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys, "stderr", stream())
    assert progress.drain(work(), "Liczenie") == 92
    assert ("50%" in sys.stderr.getvalue()) == ("pozostało" in sys.stderr.getvalue()) == shown


@pytest.mark.skipif(os.name == "nt", reason="an old Windows console is coloured without escapes")
@pytest.mark.parametrize(
    ("no_color", "line"), [("", "[red]: \x1b[32mOK\x1b[0m\n"), ("1", "[red]: OK\n")]
)
def test_colour_obeys_no_color_and_reads_no_markup(monkeypatch, no_color, line):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys, "stdout", Terminal())
    terminal.print_in_colour("[red]: ", "OK", "green")
    assert sys.stdout.getvalue() == line
