"""The one child process that tries the lesson's functions, and then the other sizes."""

import ast
from contextlib import suppress

from hetmany.homework.running import stand_ins, trials
from hetmany.homework.running.record import Job, send_batch
from hetmany.homework.running.trials import TooLong, Version
from hetmany.homework.stages.probing import Order, findings

STAGES = 0  # the key of their findings. That of a size's output is its N.


def main(job: Job, functions: Order | None, versions: list[Version]) -> None:
    """What fails or takes too long is left out."""
    channel = stand_ins.install(output=2)
    if functions:
        with suppress(Exception, TooLong):
            send_batch(channel, (STAGES, findings(job, *functions)))
    for version in versions:
        with suppress(Exception, TooLong):
            code = trials.compiled(ast.parse(version.text))
            printed = trials.output_of(job, version, code, trials.turns_for(version.n))
            send_batch(channel, (version.n, list(map(tuple, printed))))
