"""Starting on a school computer, each time in a process of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.oracles import ROOT

# Starts the program as `python ARGUMENTS` would, presses Space, reports, and closes the window.
LAUNCHER = """
import os, runpy, sys, pygame

class Clock:
    frames = 0

    def tick(self, rate):
        self.frames += 1
        window = sys._getframe(1).f_locals["self"].mod.window
        if self.frames == 1:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=32, mod=0, unicode=" "))
        elif not window.app.job():
            print("seen:", ascii(pygame.display.get_caption()[0]), window.app.search.step.number)
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return 16

pygame.time.Clock = Clock
if sys.argv[1] == "-m":
    sys.argv = sys.argv[2:]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    __file__ = sys.argv[1]
    sys.path[0] = os.path.dirname(__file__)
    exec(compile(open(__file__, "rb").read(), __file__, "exec"))
"""
POLISH_RUN = r"seen: '8 hetman\xf3w' 981"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("szkoła") / "Lekcja ósma żółć"
    for name in ("hetmany", "solver", "images"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "hetmany_pygame.py", folder)
    return folder


def run(arguments, cwd, **variables):
    environment = {k: v for k, v in {**os.environ, **variables}.items() if v is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command,
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )


def seen(*arguments, cwd, **variables):
    result = run(["-c", LAUNCHER, *arguments], cwd, **variables)
    assert result.returncode == 0, result.stderr
    return [line for line in result.stdout.splitlines() if line.startswith("seen:")]


def test_the_script_is_pure_ascii():
    assert (ROOT / "hetmany_pygame.py").read_bytes().isascii()


@pytest.mark.skipif(
    not sys.prefix.isascii(), reason="in that locale Python 3.14 can't load pygame from this path"
)
def test_pgzrun_starts_it_from_another_folder_in_a_plain_locale(project, tmp_path):
    script = project / "hetmany_pygame.py"
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1250"}
    assert seen("-m", "pgzero", script, cwd=tmp_path, **plain) == [POLISH_RUN]


def test_python_starts_it_in_english_when_asked(project, tmp_path):
    script = project / "hetmany_pygame.py"
    assert seen(script, cwd=tmp_path, HETMANY_LANG="en") == ["seen: '8 queens' 981"]


def test_thonnys_second_go_opens_no_second_window(project):
    script = project / "thonny.py"
    source = (project / "hetmany_pygame.py").read_text()
    script.write_text(f"import pgzrun\n{source}\npgzrun.go()\n")
    assert seen(script, cwd=project) == [POLISH_RUN]


def test_the_show_command_opens_the_same_window(project):
    arguments = ["show", "-n", "4", "--lang", "en"]
    assert seen("-m", "hetmany", *arguments, cwd=project) == ["seen: '4 queens' 30"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [["hetmany_pygame.py"], ["-m", "hetmany"]])
def test_with_no_display_it_says_so_and_ends(project, arguments):
    nothing = dict.fromkeys(["SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY"])
    result = run(arguments, project, XDG_RUNTIME_DIR=str(project), **nothing)
    assert result.returncode != 0
    assert "Nie ma ekranu" in result.stderr
    assert "Traceback" not in result.stderr
    assert "ALSA" not in result.stderr


@pytest.mark.parametrize(
    ("arguments", "library"), [(["hetmany_pygame.py"], "pgzero"), (["-m", "hetmany"], "click")]
)
def test_with_a_library_missing_it_says_what_to_type(arguments, library):
    result = run(["-S", *arguments], ROOT, PYTHONPATH=None)  # -S hides what pip has installed
    said, command = result.stderr.splitlines()
    assert (result.returncode, f"brakuje biblioteki {library}." in said) == (2, True)
    assert sys.executable in command
    assert command.endswith(" -m pip install -r requirements.txt")


def test_windows_is_told_about_scaling_before_the_first_window_opens():
    spy = """
import os, sys

class Spy:
    def find_spec(self, name, *rest):
        if name == "pgzrun":
            sys.exit(os.environ.get("SDL_WINDOWS_DPI_AWARENESS"))

sys.meta_path.insert(0, Spy())
exec(open("hetmany_pygame.py").read())
"""
    assert run(["-c", spy], ROOT, SDL_WINDOWS_DPI_AWARENESS=None).stderr.strip() == "permonitorv2"
