"""Nobody is blamed for our computer, and no wrong work passes. The samples are model-written."""

import pytest

from hetmany.homework.assignment import Task
from hetmany.homework.results import FaultKind, Outcome
from hetmany.homework.running.terminal import PAUSE, PrintedLine, as_shown
from hetmany.text.language import UserError
from tests.homework.programs.judging import judged
from tests.homework.programs.test_examine import SEARCH
from tests.oracles import DATA


def sample(name, **options):
    return judged(DATA / "samples" / name, **options)


@pytest.mark.parametrize(
    ("name", "solutions"),
    [
        ("clears_screen.py", 1),
        ("empty_board_shown_first.py", 1),
        ("other_constant_taken_for_n.py", 1),
        ("breakpoint_left.py", 1),
        ("plots_afterwards.py", 1),
        ("display.ipynb", 1),
        ("cell_never_run.ipynb", 1),
        ("cells_out_of_order.ipynb", 1),
        ("pairs_from_generator_88.py", 92),
        ("one_line_ifs.py", 92),
        ("running_counter.py", 92),
        ("play_again.py", 92),
    ],
)
def test_right_work_passes(name, solutions):
    result = sample(name)
    assert (result.outcome, len(result.solutions)) == (Outcome.RIGHT, solutions)


def test_the_recorder_leaves_a_comprehension_of_the_main_program_alone(run):
    counting = "print('Rozwiązań:', len([p for p in permutations(range(N)) if ok(p)]))"
    test = "ok = lambda p: all(len({p[i] + d * i for i in range(N)}) == N for d in (1, -1))"
    result = run(f"from itertools import permutations\nN = 5\n{test}\n{counting}")
    assert (result.outcome, len(result.solutions)) == (Outcome.RIGHT, 10)


@pytest.mark.parametrize(
    ("name", "need"),
    [
        ("argv_missing_blamed.py", "needs an argument"),
        ("asks_two_numbers.py", "asks for something"),
        ("pygame_waits_for_key.py", "for a key"),
        ("notebook_named_py.py", "never run"),
    ],
)
def test_what_we_did_not_supply_is_named_and_convicts_nobody(name, need):
    result = sample(name)
    assert (result.is_judged, result.fault) == (False, None)
    assert need in result.said


def test_a_missing_library_is_named_and_a_result_before_it_counts(run):
    before = run("import no_such_library\n" + SEARCH + "szukaj([], 4)")
    after = run(SEARCH + "szukaj([], 4)\nimport no_such_library")
    assert (before.outcome, after.outcome) == (Outcome.UNCHECKED, Outcome.RIGHT)
    assert "no_such_library" in before.said
    assert "no_such_library" in after.said


def test_a_notebook_that_needs_jupyter_says_so():
    with pytest.raises(UserError, match="writefile"):
        sample("writefile.ipynb")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("last_value_wrong.ipynb", "cell 2"),
        ("wrong_count_with_time.py", "there are 92"),
        ("logging_wrong_count.py", "Liczba rozwiazan: 0"),
        ("thread_raises.py", "TypeError"),
        ("ignores_its_n.py", "asks for N"),
        ("play_again_wrong.py", "Liczba rozwiazan: 0"),
        ("grid_tilde_wrong_board.py", "attack each other"),
        ("random_search_wrong_board.py", "Line 11 prints"),
    ],
)
def test_wrong_work_is_caught(name, words):
    result = sample(name, moves=3000)
    assert result.outcome is Outcome.WRONG
    assert words in result.said


def test_a_count_that_is_typed_in_fails_at_another_size(run):
    silent = SEARCH.replace('print("Rozwiązanie:", x)', "pass")
    result = run(f"N = 5\n{silent}szukaj([], N)\nprint('Rozwiązań: 10')")
    assert "It goes wrong for N = 4." in result.said


def test_only_sizes_that_were_asked_for_are_listed():
    assert sample("none_below_four.py").sizes == ()
    found = sample("none_below_four.py", sizes=(1, 2, 3, 4)).sizes
    assert [each.outcome for each in found] == [Outcome.WRONG, *[Outcome.RIGHT] * 3]


SOLVED = SEARCH.replace('print("Rozwiązanie:", x)', "found.append(x[:])")
ENDINGS = {
    Task.ONE: "print(found[0])",
    Task.ALL: "for each in found: print(each)",
    Task.COUNT: "print(len(found))",
    "a part": "for each in found[:-7]: print(each)",
    "nothing": "",
}


@pytest.mark.parametrize("done", ENDINGS)
@pytest.mark.parametrize("task", Task)
def test_only_the_task_that_was_set_passes(run, task, done):
    program = f"found = []\n{SOLVED}szukaj([], 5)\n{ENDINGS[done]}"
    result = run(program, task=task, sizes=(5,))
    assert result.outcome.marked is (Outcome.RIGHT if done is task else Outcome.WRONG)
    assert done is task or result.fault.kind is FaultKind.OTHER_TASK


def test_what_was_handed_in_is_never_changed(run, tmp_path):
    (tmp_path / "dane.txt").write_text("4")
    spoiling = "open('dane.txt', 'w').write('3')\nopen('nowy.txt', 'w')\nopen(__file__, 'w')"
    text = f"{SEARCH}szukaj([], int(open('dane.txt').read()))\n{spoiling}"
    assert run(text).outcome is Outcome.RIGHT
    files = {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()}
    assert files == {"dane.txt": "4", "moje.py": text}


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        (["\x1b[31mH\x1b[0m . ."], ["H . ."]),
        (["10%\r100%"], ["100%"]),
        (["old", "\x1b[2Jnew"], ["new"]),
        (["old", PAUSE, "\x1b[2Jnew"], ["old", "new"]),
        (["one", "two", "\x1b[1Athree"], ["one", "three"]),
    ],
)
def test_output_is_read_as_a_terminal_shows_it(printed, shown):
    assert [line.text for line in as_shown(PrintedLine(text, 0) for text in printed)] == shown
