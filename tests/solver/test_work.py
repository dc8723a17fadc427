from solver.work import Progress, Running


def test_a_loop_gets_the_progress_and_keeps_the_result():
    def work():
        yield Progress(1)
        yield Progress(2)
        return "done"

    running = Running(work())
    assert [progress.done for progress in running] == [1, 2]
    assert running.result == "done"


def test_dropping_the_outer_work_ends_the_inner():
    ended = []

    def inner():
        try:
            yield Progress(1)
        finally:
            ended.append(True)

    def outer(work):
        for progress in Running(work):
            yield progress.done

    work = inner()
    dropped = outer(work)
    next(dropped)
    dropped.close()
    assert ended
