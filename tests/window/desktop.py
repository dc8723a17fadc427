"""A desktop of the tests' own: an X server, a window manager, and the real script running on it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab

from hetmany.drawing import painter
from tests.oracles import ROOT

PATIENCE = 30  # seconds; only a failing test waits this long
TOOLS = ["openbox", "xdotool", "wmctrl", "xwininfo", "xprop", "xrandr", "xmessage", "setxkbmap"]
XORG = "/usr/lib/xorg/Xorg"  # not the wrapper on the path, which wants a console
DUMMY_DRIVER = "/usr/lib/xorg/modules/drivers/dummy_drv.so"
XORG_CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Virtual 3200 1080
    EndSubSection
EndSection
"""


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def need(*names):
    """Programs on the path, or files."""
    if missing := [name for name in names if not (shutil.which(name) or Path(name).is_file())]:
        give_up = pytest.fail if os.environ.get("REQUIRE_DESKTOP") else pytest.skip
        give_up(f"needs a virtual desktop (see .ci/install-desktop), and lacks {missing[0]}")


def one_monitor():
    need("Xvfb", *TOOLS)
    return _desktop(["Xvfb", "-screen", "0", "1366x768x24"])


def many_monitors(folder):
    """Xvfb has one fixed screen. Xorg's dummy driver has outputs that xrandr can set up."""
    need(XORG, DUMMY_DRIVER, *TOOLS)
    (folder / "xorg.conf").write_text(XORG_CONFIGURATION)
    files = ["-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
    return _desktop([XORG, *files, "-novtswitch", "-sharevts"])


@contextmanager
def _desktop(server):
    with ExitStack() as running:
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        process = running.enter_context(_running([*server, *options], stdout=subprocess.PIPE))
        number = process.stdout.readline().decode().strip()
        assert number, "the X server did not start"
        desktop = Desktop(f":{number}")
        running.enter_context(desktop.running("openbox", "--sm-disable"))
        wait_until(lambda: "#" in desktop.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
        desktop.run("xdotool", "mousemove", 0, 0)  # off the board, where it would mark a square
        yield desktop


@contextmanager
def _running(command, stderr=subprocess.DEVNULL, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=stderr, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def wait_until(condition, failure=lambda: "it never happened"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, failure()
        time.sleep(0.03)
    return result


class Desktop:
    def __init__(self, name):
        self.name = name
        self._environment = {**os.environ, "DISPLAY": name, "SDL_VIDEODRIVER": "x11"}
        self._environment["XDG_CONFIG_HOME"] = os.devnull  # openbox's own keys, not the user's
        self._environment["PYTHONPATH"] = str(ROOT)  # for a copy of the script, kept elsewhere

    def run(self, *command):
        command = [str(word) for word in command]
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        return subprocess.run(command, env=self._environment, **options).stdout

    def running(self, *command, **options):
        return _running(command, env=self._environment, **options)

    def set_monitor(self, output, area):
        size = f"{area.width}x{area.height}"
        self.run("xrandr", "--newmode", size, 60, *[area.width] * 4, *[area.height] * 4)
        self.run("xrandr", "--addmode", output, size)
        self.run("xrandr", "--output", output, "--mode", size, "--pos", f"{area.left}x{area.top}")
        assert f"{size}+{area.left}+{area.top}" in self.run("xrandr")

    def focused(self):
        return self.run("xdotool", "getactivewindow").strip()

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    @contextmanager
    def another_window(self):
        before = self.focused()
        with self.running("xmessage", "-geometry", "300x200+50+50", "The teacher's slides"):
            wait_until(lambda: self.focused() not in ("", before))
            yield

    @contextmanager
    def pgzrun(self, script):
        with self.running(sys.executable, "-m", "pgzero", script, stderr=None) as process:
            yield Program(self, process)
            assert process.poll() is None, "the program has ended"


class Program:
    def __init__(self, desktop, process):
        self._desktop, self._process = desktop, process

    def window(self):
        """Looked up each time, since it is replaced while the program starts."""
        assert self._process.poll() is None, f"the program ended: {self._process.returncode}"
        return self._desktop.run("xdotool", "search", "--pid", self._process.pid).strip()

    def area(self):
        lines = self._desktop.run("xwininfo", "-id", self.window() or "0x1").splitlines()
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        names = ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"]
        return Area(*(int(facts.get(name, 0)) for name in names))

    def tell(self, command, *arguments):
        """Ask the window manager to do something with the window."""
        self._desktop.run("xdotool", command, "--sync", self.window(), *arguments)

    def shows(self, app, size):
        """Wait until the monitor itself shows this app, in a window that has the keyboard."""
        pixels = pygame.image.tobytes(painter.picture(app.scene(size), size), "RGB")
        expected = Image.frombytes("RGB", size, pixels)

        def is_shown():
            area = self.area()
            if area[2:] != size or self._desktop.focused() != self.window():
                return None
            box = (area.left, area.top, area.left + area.width, area.top + area.height)
            seen = ImageGrab.grab(box, xdisplay=self._desktop.name)
            difference = ImageChops.difference(seen, expected).getextrema()
            return area if max(most for _least, most in difference) <= 3 else None

        return wait_until(is_shown, lambda: f"not the picture of {size} in {self.area()}")
