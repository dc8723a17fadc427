"""Two ways to call the command line: quickly in this process, or as a real program."""

import os
import subprocess
import sys

from click.testing import CliRunner

from hetmany.cli import main
from tests.oracles import ROOT

PROGRAM = [sys.executable, "-m", "hetmany"]


def hetmany(*args, stdin=None):
    """The result has exit_code, stdout and stderr. A traceback fails the test."""
    return CliRunner().invoke(main, [str(arg) for arg in args], stdin, catch_exceptions=False)


def real_hetmany(*args, stdin=b"", **environment):
    """The result has returncode, and stdout and stderr in bytes."""
    return subprocess.run(
        [*PROGRAM, *map(str, args)],
        input=stdin,
        capture_output=True,
        cwd=ROOT,
        env={**os.environ, **environment},
        timeout=120,
    )
