"""`python -m hetmany` is the same as `hetmany`."""

import os
import sys


def _stop_importing_from_the_current_folder() -> None:
    """`python -m` looks there first, and would take a pupil's solver.py or random.py for ours."""
    # Not pathlib: nothing may be imported before this is done.
    project = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    if sys.path[0] == os.getcwd() != project:  # noqa: PTH109
        del sys.path[0]


if __name__ == "__main__":
    _stop_importing_from_the_current_folder()

    from hetmany.common.libraries import require_at_start

    require_at_start("click")

    from hetmany.cli import main

    main(prog_name="hetmany")
