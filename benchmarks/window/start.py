"""From the start to the first frame, beside a bare Pygame Zero script."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hetmany.common.paths import IMAGES, SCRIPT

STARTS = 21
BARE_SCRIPT = "queen = Actor('queen.png')\ndef draw():\n    queen.draw()\n"
UNTIL_FIRST_FRAME = """
import os, time, pygame
pygame.display.flip = lambda: (print(time.process_time(), flush=True), os._exit(0))
from pgzero.runner import main
main()
"""


def starting(by_cpu: bool) -> None:
    """The two scripts take turns, each time in a new process, until their first frame."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(IMAGES, Path(folder, "images"))
        bare = Path(folder, "bare.py")
        bare.write_text(BARE_SCRIPT)
        # Bytecode is cached, as it is for users, whatever this shell has been told.
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        pairs = [
            [_start(script, variables, by_cpu) for script in (SCRIPT, bare)]
            for _round in range(STARTS + 1)
        ]
    del pairs[0]  # it fills the caches of bytecode
    ratio = statistics.median(ours / plain for ours, plain in pairs)
    ours, plain = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"Start to first frame: {ratio:.2f} times a bare script ({ours:.0f} ms and {plain:.0f})")


def _start(script: Path, variables: dict[str, str], by_cpu: bool) -> float:
    command = [sys.executable, "-c", UNTIL_FIRST_FRAME, str(script)]
    began = time.perf_counter()
    said = subprocess.run(command, env=variables, capture_output=True, check=True).stdout
    return float(said.split()[-1]) if by_cpu else time.perf_counter() - began
