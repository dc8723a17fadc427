"""Starting by a double-click, and preparing a lab for it. Nothing is really installed here."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import psutil
import pytest
from packaging.requirements import Requirement

from hetmany.text.language import UserError
from hetmany.window.double_click import environment, main, packages, steps
from tests.oracles import ROOT

SCRIPTS = ["Hetmany.cmd", "Pobierz pakiety.cmd"]
SAY_AND_FAIL = "import sys; sys.exit(sys.argv[1])"
OFFLINE = "connection broken by 'NewConnectionError No matching distribution"
UNTRUSTED = "connection broken by 'SSLError [SSL: CERTIFICATE_VERIFY_FAILED]"
NO_BUILD = "ERROR: No matching distribution found for pgzero"
VERSIONS = ["3.10", "3.11", "3.12", "3.13", "3.14"]


def after(option, command):
    return command[command.index(option) + 1]


class Computer:
    """A copy of the project's lists and a user's folder, with stand-ins for venv and pip."""

    def __init__(self, folder):
        self.project = folder / "lekcja żółć"
        self.pakiety = self.project / "pakiety"
        self.home = folder / "Hetmany"
        shutil.copytree(ROOT / "compat", self.project / "compat")
        shutil.copy(ROOT / "requirements.txt", self.project)
        self.pip_errors = {}  # by a word of the command that is to fail
        self.pip_calls = []  # each command, with the requirements that it was given
        self.opened = []
        self.broken = set()  # the environments whose libraries don't work

    def succeeds(self, command, folder, log, really=steps.succeeds):
        if "venv" in command:
            (folder / steps.PYTHON).parent.mkdir()
            (folder / steps.PYTHON).touch()
            return True
        self.pip_calls.append((command, (folder / "wanted.txt").read_text("utf-8-sig")))
        for word, error in self.pip_errors.items():
            if word in command:
                return really([sys.executable, "-Sc", SAY_AND_FAIL, error], folder, log)
        for option, name in (("--dest", "pgzero.whl"), ("-w", "stand-in.whl")):
            if option in command:
                Path(after(option, command)).mkdir(exist_ok=True)
                Path(after(option, command), name).touch()
        return True

    def open_window(self, folder):
        self.opened.append(folder)
        return folder not in self.broken

    def files(self):
        return {path.relative_to(self.project).as_posix() for path in self.project.rglob("*")}


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer = Computer(tmp_path)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setattr(main, "PROJECT", computer.project)
    monkeypatch.setattr(main, "open_window", computer.open_window)
    monkeypatch.setattr(steps, "succeeds", computer.succeeds)
    use_python(monkeypatch, (3, 10))
    return computer


def use_python(monkeypatch, *kind):
    monkeypatch.setattr(packages, "this_python", lambda: packages.Python(*kind))


def names(requirements):
    return {re.match(r"[\w-]*", line)[0] for line in requirements} - {""}


def test_it_installs_what_the_package_depends_on_and_no_test_tools(computer):
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text("utf-8"))
    main.start()
    [(_command, wanted)] = computer.pip_calls
    brought_by_others = {"numpy", "pygame-ce"}
    needed = names(project["project"]["dependencies"])
    assert names(wanted.splitlines()) | brought_by_others == needed


def test_it_sets_up_once_and_again_when_the_requirements_change(computer):
    main.start()
    main.start()
    assert len(computer.pip_calls) == 1
    (computer.project / "requirements.txt").write_text("pgzero\n")
    main.start()
    first, second, third = computer.opened
    assert first == second
    assert third != first


@pytest.mark.parametrize("lost", [environment.INSTALLED, steps.PYTHON])
def test_a_half_made_environment_is_not_used(computer, lost):
    main.start()
    (computer.opened[0] / lost).unlink()
    main.start()
    assert computer.opened[0] != computer.opened[1]


def test_libraries_that_stop_working_are_replaced_in_the_same_start(computer, capsys):
    main.start()
    computer.broken.add(computer.opened[0])
    main.start()
    assert "od nowa" in capsys.readouterr().out
    assert computer.opened[-1] not in computer.broken


def test_fresh_libraries_that_do_not_work_are_not_installed_over_and_over(computer, monkeypatch):
    monkeypatch.setattr(main, "open_window", lambda folder: False)
    with pytest.raises(SystemExit, match="nie działają na tym komputerze"):
        main.start()
    assert len(computer.pip_calls) == 1


def test_the_stand_in_for_pygame_is_built_outside_the_project(computer):
    main.start()
    assert "\n./compat/pygame ;" in computer.pip_calls[0][1]
    assert (computer.opened[0] / "compat/pygame/pyproject.toml").exists()


def test_with_a_pakiety_that_pip_wheel_made_nothing_is_fetched_or_built(computer):
    computer.pakiety.mkdir()
    main.start()
    [(command, wanted)] = computer.pip_calls
    assert command[-3:] == ["--no-index", "--find-links", str(computer.pakiety)]
    assert "\npygame ;" in wanted


@pytest.mark.parametrize(
    ("pakiety", "pip_error", "said"),
    [
        (False, OFFLINE, "internetu"),
        (False, "error: proxy-connection-failed", "internetu"),
        (False, UNTRUSTED, "certyfikat"),
        (False, "error: ssl-verification-failed", "certyfikat"),
        (True, NO_BUILD, "brakuje biblioteki dla Pythona 3.10.*Pobierz pakiety.cmd"),
        (True, "No space left on device: {żółć}", "się nie powiodła"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(computer, capsys, pakiety, pip_error, said):
    if pakiety:
        computer.pakiety.mkdir()
    computer.pip_errors["install"] = pip_error
    with pytest.raises(SystemExit, match=said):
        main.start()
    assert pip_error in capsys.readouterr().out
    assert computer.opened == []
    assert list(computer.home.iterdir()) == []


def test_a_missing_file_is_named(computer):
    (computer.project / "requirements.txt").unlink()
    with pytest.raises(SystemExit, match=r"nie może użyć pliku.*requirements\.txt"):
        main.start()


def test_a_folder_made_with_one_python_serves_a_lab_with_another(computer, monkeypatch, capsys):
    before = computer.files()
    main.download()
    assert f"gotowy dla Pythona {', '.join(VERSIONS)}." in capsys.readouterr().out
    assert {name for name in computer.files() - before if "." in name} == {
        *(f"pakiety/{version}" for version in VERSIONS),
        *(f"pakiety/{version}/pgzero.whl" for version in VERSIONS),
        "pakiety/3.14/stand-in.whl",
    }
    assert list(computer.home.iterdir()) == []
    for command, wanted in computer.pip_calls:
        assert "compat" not in wanted  # its marker would go by the Python that runs pip
        if "download" in command:
            assert Path(after("--dest", command)).name == after("--python-version", command)
            assert after("--platform", command) == "win_amd64"

    use_python(monkeypatch, (3, 14))
    main.start()
    command, _wanted = computer.pip_calls[-1]
    assert command[-3:] == ["--no-index", "--find-links", str(computer.pakiety / "3.14")]


def test_an_unusual_python_adds_its_own_libraries_to_the_folder(computer, monkeypatch):
    use_python(monkeypatch, (3, 13), "win-arm64")
    main.download()
    assert "pakiety/3.13 (win-arm64)/stand-in.whl" in computer.files()
    use_python(monkeypatch, (3, 10))
    (computer.pakiety / "3.10" / "outdated.whl").touch()
    main.download()
    assert "pakiety/3.13 (win-arm64)/pgzero.whl" in computer.files()
    assert "pakiety/3.10/outdated.whl" not in computer.files()


def test_a_python_that_a_library_has_no_build_for_is_not_promised(computer, capsys):
    computer.pip_errors["3.12"] = NO_BUILD
    main.download()
    assert "gotowy dla Pythona 3.10, 3.11, 3.13, 3.14." in capsys.readouterr().out
    assert not (computer.pakiety / "3.12").exists()


@pytest.mark.parametrize("made_before", [False, True])
@pytest.mark.parametrize(
    ("word", "pip_error", "said"),
    [
        ("3.12", OFFLINE, "spróbuj ponownie"),
        ("wheel", UNTRUSTED, "w innej sieci"),
        ("3.13", "No space left on device", "Pobieranie się nie powiodło"),
        ("download", NO_BUILD, "nie ma wersji"),
    ],
)
def test_a_failed_download_changes_nothing(computer, made_before, word, pip_error, said):
    if made_before:
        main.download()
        (computer.pakiety / "3.10" / "earlier.whl").touch()
    before = computer.files()
    computer.pip_errors[word] = pip_error
    with pytest.raises(SystemExit, match=said):
        main.download()
    assert computer.files() == before


def test_a_project_that_cannot_be_written_to_is_refused_before_the_download(computer):
    (computer.project / packages.UNFINISHED).touch()  # permissions would not stop an administrator
    with pytest.raises(SystemExit, match="nie można nic zapisać"):
        main.download()
    assert computer.pip_calls == []


@pytest.mark.parametrize(("platform", "machine"), [("win-amd64", "AMD64"), ("win-arm64", "ARM64")])
def test_the_stand_in_goes_to_the_pythons_that_the_requirements_name(platform, machine):
    (line,) = re.findall(r"^\./compat/(.*)", (ROOT / "requirements.txt").read_text("utf-8"), re.M)
    for minor in range(10, 17):
        facts = {"python_version": f"3.{minor}", "os_name": "nt", "platform_machine": machine}
        is_named = Requirement(line).marker.evaluate(facts)
        assert packages.Python((3, minor), platform).needs_stand_in == is_named


def test_a_slow_command_shows_a_dot_each_second(tmp_path, monkeypatch, capsys):
    class Slow:
        returncode = 0
        seconds = 0

        def poll(self):
            self.seconds += 0.25
            return 0 if self.seconds > 3 else None

    slow = Slow()
    monkeypatch.setattr(steps, "Popen", lambda *arguments, **options: slow)
    monkeypatch.setattr(steps, "time", mock.Mock(monotonic=lambda: slow.seconds))
    steps.run("Krok", [], tmp_path, str)
    assert capsys.readouterr().out == "Krok ...\n"


@pytest.fixture
def finished(tmp_path, monkeypatch):
    """It passes for a finished environment, but runs the Python that runs the tests."""
    monkeypatch.setattr(steps, "PYTHON", sys.executable)
    (tmp_path / "environment").mkdir()
    (tmp_path / "environment" / environment.INSTALLED).touch()
    return tmp_path / "environment"


def test_the_real_window_is_left_running(finished, monkeypatch):
    started = []

    def remembering_start(*arguments, **options):
        started.append(subprocess.Popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(steps, "Popen", remembering_start)
    assert main.open_window(finished)
    with started[0] as window:
        assert window.poll() is None
        for process in [*psutil.Process(window.pid).children(), window]:
            process.kill()


@pytest.fixture
def dying_script(tmp_path, monkeypatch):
    (tmp_path / "script.py").write_text("print('Żółć')", "utf-8")
    monkeypatch.setattr(main, "SCRIPT", tmp_path / "script.py")


def test_a_dying_window_does_not_cost_sound_libraries(finished, dying_script, capsys):
    with pytest.raises(UserError, match="otworzyć okna"):
        main.open_window(finished)
    assert "Żółć" in capsys.readouterr().out
    assert finished.exists()


def test_a_dying_window_costs_broken_libraries(finished, dying_script):
    (finished / "numpy.py").write_text("raise ImportError")
    assert not main.open_window(finished)
    assert not finished.exists()


def test_it_needs_only_the_standard_library():
    command = [sys.executable, "-ESc", "import hetmany.window.double_click.main"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0


def test_the_cmd_files_are_ascii_with_windows_line_ends():
    assert sorted(path.name for path in ROOT.glob("*.cmd")) == SCRIPTS
    for name in SCRIPTS:
        text = (ROOT / name).read_bytes()
        assert text.isascii()
        assert text.count(b"\n") == text.count(b"\r\n")


def test_what_the_cmd_file_names_is_there():
    text = (ROOT / "Hetmany.cmd").read_text("ascii")
    (path,) = re.findall(r'if not exist "%HERE%(.*)"', text)
    assert (ROOT / path.replace("\\", "/")).is_file()
    assert [getattr(main, name) for name in re.findall(r"set ACTION=(\w+)", text)] == [
        main.start,
        main.download,
    ]
    assert set(re.findall(r"(?:goto |call :)(\w+)$", text, re.M)) <= set(
        re.findall(r"^:(\w+)", text, re.M)
    )


needs_cmd = pytest.mark.skipif(sys.platform != "win32", reason="needs cmd")


def double_click(script, **variables):
    command = [os.environ["COMSPEC"], "/c", script.name]
    options = {"cwd": script.parent, "env": os.environ | variables, "timeout": 120}
    return subprocess.run(command, input=b"\n", capture_output=True, **options)


@needs_cmd
@pytest.mark.parametrize("name", SCRIPTS)
def test_without_its_neighbours_a_cmd_file_speaks_of_the_zip(tmp_path, name):
    result = double_click(Path(shutil.copy(ROOT / name, tmp_path)))
    assert result.returncode == 1
    assert b"Rozpakuj archiwum" in result.stdout


@needs_cmd
@pytest.mark.parametrize(("name", "called"), [(SCRIPTS[0], b"start"), (SCRIPTS[1], b"download")])
def test_a_cmd_file_finds_a_python_from_an_awkward_folder(tmp_path, name, called):
    project = tmp_path / "Lekcja ósma & żółć (1)"
    (project / "hetmany/window/double_click").mkdir(parents=True)
    (project / "hetmany/__init__.py").touch()  # or an installed Hetmany would be preferred
    (project / "hetmany/window/double_click/main.py").write_text(
        "def start(): print('called start')\ndef download(): print('called download')"
    )
    for each in SCRIPTS:
        shutil.copy(ROOT / each, project)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = double_click(project / name, PATH=path)
    assert result.returncode == 0
    assert result.stdout.index(b"Szukam Pythona") < result.stdout.index(b"called " + called)
