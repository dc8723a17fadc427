"""Starting by a double-click. Nothing is really installed here."""

import os
import re
import shutil
import subprocess
import sys

import psutil
import pytest

from hetmany.window import double_click
from tests.oracles import ROOT

CMD = ROOT / "Hetmany.cmd"
SAY_AND_FAIL = "import sys; sys.exit(sys.argv[1])"


class Computer:
    """A copy of the project's lists and a user's folder, with stand-ins for venv and pip."""

    def __init__(self, folder):
        self.project, self.home = folder / "lekcja żółć", folder / "Hetmany"
        shutil.copytree(ROOT / "compat", self.project / "compat")
        shutil.copy(ROOT / "requirements.txt", self.project)
        self.pip_error = None
        self.installs, self.opened = [], []

    def succeeds(self, command, folder, log, really=double_click.succeeds):
        if "pip" in command:
            self.installs.append((command, (folder / "wanted.txt").read_text("utf-8-sig")))
            if self.pip_error:
                return really([sys.executable, "-Sc", SAY_AND_FAIL, self.pip_error], folder, log)
        else:
            (folder / double_click.PYTHON).parent.mkdir()
            (folder / double_click.PYTHON).touch()
        return True


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer = Computer(tmp_path)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setattr(double_click, "PROJECT", computer.project)
    monkeypatch.setattr(double_click, "succeeds", computer.succeeds)
    monkeypatch.setattr(double_click, "open_window", computer.opened.append)
    return computer


def names(requirements):
    return {re.match(r"[\w-]*", line)[0] for line in requirements} - {""}


def test_it_installs_what_the_package_depends_on_and_no_test_tools(computer):
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text("utf-8"))
    double_click.main()
    [(_command, wanted)] = computer.installs
    brought_by_others = {"numpy", "pygame-ce"}
    needed = names(project["project"]["dependencies"])
    assert names(wanted.splitlines()) | brought_by_others == needed


def test_it_sets_up_once_and_again_when_the_requirements_change(computer):
    double_click.main()
    double_click.main()
    assert len(computer.installs) == 1
    (computer.project / "requirements.txt").write_text("pgzero\n")
    double_click.main()
    first, second, third = computer.opened
    assert first == second != third


@pytest.mark.parametrize("lost", [double_click.INSTALLED, double_click.PYTHON])
def test_a_half_made_environment_is_not_used(computer, lost):
    double_click.main()
    (computer.opened[0] / lost).unlink()
    double_click.main()
    assert computer.opened[0] != computer.opened[1]


def test_the_stand_in_for_pygame_is_built_outside_the_project(computer):
    double_click.main()
    assert "\n./compat/pygame ;" in computer.installs[0][1]
    assert (computer.opened[0] / "compat/pygame/pyproject.toml").exists()


def test_with_pakiety_nothing_is_fetched_or_built(computer):
    (computer.project / "pakiety").mkdir()
    double_click.main()
    [(command, wanted)] = computer.installs
    assert command[-3:] == ["--no-index", "--find-links", str(computer.project / "pakiety")]
    assert "\npygame ;" in wanted


@pytest.mark.parametrize(
    ("pakiety", "pip_error", "said"),
    [
        (False, "connection broken by 'NewConnectionError No matching distribution", "internetu"),
        (False, "connection broken by 'SSLError [SSL: CERTIFICATE_VERIFY_FAILED]", "certyfikat"),
        (True, "ERROR: No matching distribution found for pgzero", "brakuje biblioteki"),
        (True, "No space left on device: {żółć}", "się nie powiodła"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(computer, capsys, pakiety, pip_error, said):
    if pakiety:
        (computer.project / "pakiety").mkdir()
    computer.pip_error = pip_error
    with pytest.raises(SystemExit, match=said):
        double_click.main()
    assert pip_error in capsys.readouterr().out
    assert computer.opened == list(computer.home.iterdir()) == []


def test_a_missing_file_is_named(computer):
    (computer.project / "requirements.txt").unlink()
    with pytest.raises(SystemExit, match=r"nie może użyć pliku.*requirements\.txt"):
        double_click.main()


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """It passes for a finished one, but runs the Python that runs the tests."""
    monkeypatch.setattr(double_click, "PYTHON", sys.executable)
    (tmp_path / "environment").mkdir()
    (tmp_path / "environment" / double_click.INSTALLED).touch()
    return tmp_path / "environment"


def test_the_real_window_is_left_running(environment, monkeypatch):
    started, start = [], subprocess.Popen

    def remembering_start(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(double_click, "Popen", remembering_start)
    double_click.open_window(environment)
    with started[0] as window:
        assert window.poll() is None
        for process in [*psutil.Process(window.pid).children(), window]:
            process.kill()


@pytest.mark.parametrize(("broken", "said"), [(False, "otworzyć okna"), (True, "od nowa")])
def test_a_dying_window_costs_the_environment_only_if_that_is_broken(
    environment, tmp_path, monkeypatch, capsys, broken, said
):
    (tmp_path / "script.py").write_text("print('Żółć')", "utf-8")
    monkeypatch.setattr(double_click, "SCRIPT", tmp_path / "script.py")
    if broken:
        (environment / "numpy.py").write_text("raise ImportError")
    with pytest.raises(double_click.UserError, match=said):
        double_click.open_window(environment)
    assert "Żółć" in capsys.readouterr().out
    assert environment.exists() != broken


def test_it_needs_only_the_standard_library():
    command = [sys.executable, "-ESc", "import hetmany.window.double_click"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0


def test_the_cmd_file_is_ascii_with_windows_line_ends():
    text = CMD.read_bytes()
    assert text.isascii()
    assert text.count(b"\n") == text.count(b"\r\n") > 0


@pytest.mark.skipif(sys.platform != "win32", reason="needs cmd")
def test_without_its_neighbours_the_cmd_file_speaks_of_the_zip(tmp_path):
    command = [os.environ["COMSPEC"], "/c", shutil.copy(CMD, tmp_path)]
    result = subprocess.run(command, input=b"\n", capture_output=True)
    assert result.returncode == 1
    assert b"Rozpakuj archiwum" in result.stdout
