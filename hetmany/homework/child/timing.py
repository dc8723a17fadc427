"""A program's own time, which a busy computer doesn't make any longer."""

from time import monotonic, process_time, thread_time

SPAN = 0.5  # seconds, over which it is seen whether the program works at all
IDLE_SHARE = 0.005  # even on a crowded processor, one that works gets more


class OwnTime:
    """Its processor time, and the time in which it only waited. Ask from one thread, and often."""

    def __init__(self) -> None:
        self.started = self.span_started = monotonic()
        self.start = process_time() - thread_time()
        self.worked_before_span = 0.0
        self.waited = 0.0

    def worked(self) -> float:
        """Without the thread that asks."""
        return process_time() - thread_time() - self.start

    def seconds(self) -> float:
        now = monotonic()
        worked = self.worked()
        if now - self.span_started >= SPAN:
            if worked - self.worked_before_span < IDLE_SHARE * SPAN:
                self.waited += min(now - self.span_started, 2 * SPAN)  # the computer may have slept
            self.span_started = now
            self.worked_before_span = worked
        return worked + self.waited

    def by_the_clock(self) -> float:
        return monotonic() - self.started
