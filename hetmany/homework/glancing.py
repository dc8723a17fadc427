"""The one child process that tries the lesson's functions, and then the other sizes."""

import ast
from contextlib import suppress
from typing import Any

from hetmany.homework.running import trials
from hetmany.homework.running.record import Job, send_batch
from hetmany.homework.running.trials import TooLong, Version

STAGES = 0  # the key of their findings. That of a size's output is its N.


def main(job: Job, more: Any) -> None:
    """What fails or takes too long is left out."""
    channel, (functions, versions) = trials.begin(job), more
    if functions:
        from hetmany.homework.stages.bench import Bench
        from hetmany.homework.stages.probing import findings

        version, spelt, solutions = functions
        with suppress(Exception, TooLong):
            send_batch(channel, (STAGES, findings(Bench(job, Version(*version), spelt), solutions)))
    for version in map(Version._make, versions):
        with suppress(Exception, TooLong):
            code = trials.compiled(ast.parse(version.text))
            printed = trials.output_of(job, version, code, trials.turns_for(version.n))
            send_batch(channel, (version.n, list(map(tuple, printed))))
