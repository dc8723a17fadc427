"""A line for each pupil: its order, its points, and the teacher's word over ours."""

from dataclasses import replace
from fractions import Fraction
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hetmany.homework.marking import programs, regrouping
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.results import Outcome
from tests.homework.marking.packing import as_folder, as_zip
from tests.homework.marking.registers import NAMES, corrected, made_up, pupil_in, register_in


def listed(names, **book):
    register = made_up(dict.fromkeys(names.split(","), "++++"), **book)
    return ",".join(each.listed_as for each in register.pupils)


@pytest.mark.parametrize(
    ("names", "in_register"),
    [
        ("Adam Żak,Zofia Łuk,Ewa Lis,Jan Mak", "Lis Ewa,Łuk Zofia,Mak Jan,Żak Adam"),
        ("Żak Adam,Lis Ewa,Nguyen Minh", "Lis Ewa,Nguyen Minh,Żak Adam"),
        ("Adam Żak,Minh Nguyen,Jan Marek", "Marek Jan,Nguyen Minh,Żak Adam"),
        ("Jan Żak,Lis Ewa,lukasz_bak,OlaRak", "bak lukasz,Lis Ewa,Rak Ola,Żak Jan"),
        ("Anna Maria Bąk,Jan Nowak-Lis,Ewa de Witt", "Bąk Anna Maria,de Witt Ewa,Nowak-Lis Jan"),
        ("hetmany - Jan Żak,12 Ewa Lis", "Lis Ewa 12,Żak Jan hetmany"),
        ("3b/Jan Bąk,3a/Jan Żak", "3a/Żak Jan,3b/Bąk Jan"),
        ("Uczeń 10,Uczeń 9,Ala", "Ala,Uczeń 9,Uczeń 10"),
    ],
)
def test_pupils_are_listed_by_surname_in_polish_order(names, in_register):
    assert listed(names) == in_register


def test_the_teacher_can_swap_all_the_names_or_one():
    assert listed("Bao An,Wei Li", swaps_all=True) == "Bao An,Wei Li"
    assert listed("Bao An,Wei Li", swapped={"Wei Li"}) == "An Bao,Wei Li"
    assert listed("Bao An,Wei Li", swaps_all=True, swapped={"Wei Li"}) == "Bao An,Li Wei"


def test_hidden_names_have_another_order_which_corrections_leave_alone():
    register = made_up({f"Uczeń {number}": "++?-" for number in range(20)})
    order = [each.key for each in register.shuffled]
    assert order != [each.key for each in register.pupils]
    assert [each.key for each in corrected(register, "Uczeń 3", none=True).shuffled] == order


@pytest.mark.parametrize(
    ("attempts", "counted", "total"),
    [
        ("+--- +++- ++--", "1", 3),
        ("+++- -???", "0", 3),  # the doubt can't change the total
        ("++-- -???", "1", None),
        ("++-- ++--", "0", 2),
    ],
)
def test_the_best_attempt_counts_and_a_doubt_that_matters_leaves_no_total(attempts, counted, total):
    (pupil,) = made_up({"Ala": attempts}).pupils
    assert (pupil.best.attempt.title, pupil.total) == (counted, total)


def test_the_teachers_word_wins_can_be_taken_back_and_leaves_ours_as_it_was():
    before = made_up({"Ala": "+-?+", "Bea": "+-?+"}, points={"input": 5})
    after = corrected(before, "Ala", input=True, none=False, result=False)
    ala, bea = after.pupils
    assert (ala.total, after.grade_of(ala), bea.total, after.grade_of(bea)) == (6, 4, None, None)
    assert replace(after).pupils == after.pupils  # all of them scored anew
    assert ala.best.attempt.outcomes["input"] is Outcome.WRONG
    assert corrected(after, "Ala", input=None, none=None, result=None).book == before.book


def test_a_comment_stays_with_its_pupil_when_another_attempt_comes_to_count():
    register = corrected(made_up({"Ala": "+++- ++--"}), "Ala", "Brawo")
    (pupil,) = corrected(register, "Ala", result=False, input=False, none=False).pupils
    assert (pupil.best.attempt.title, pupil.comment) == ("1", "Brawo")


@given(
    st.text("+-", min_size=4, max_size=4),
    st.lists(st.integers(1, 99), min_size=4, max_size=4),
    st.lists(st.integers(0, 100), min_size=5, max_size=5).map(sorted),
)
def test_the_grade_is_the_highest_whose_threshold_is_reached(signs, points, thresholds):
    book = {"points": dict(zip(NAMES, points, strict=True)), "thresholds": tuple(thresholds)}
    register = made_up({"Ala": signs}, **book)
    earned = sum(each for each, sign in zip(points, signs, strict=True) if sign == "+")
    percent = Fraction(100 * earned, sum(points))
    grade = max(grade for grade, least in enumerate([0, *thresholds], 1) if percent >= least)
    assert register.grade_of(register.pupils[0]) == grade


def test_a_correction_of_work_that_has_changed_is_reported_and_not_applied(tmp_path):
    top = as_folder(tmp_path, {"Ala/h.cpp": "1", "Bea/h.cpp": "1"})
    book = corrected(
        corrected(register_in(top), "Ala", "Brawo", result=True), "Bea", result=True
    ).book
    (top / "Ala" / "h.cpp").write_text("2")
    changed = register_in(top, book)
    ala, bea = changed.pupils
    assert (ala.best.points, ala.comment, len(ala.outdated)) == (0, "", 1)
    assert (bea.best.points, bea.outdated) == (1, [])
    marked_anew = corrected(changed, "Ala", input=False)
    assert not marked_anew.pupils[0].outdated
    (top / "Ala" / "h.cpp").write_text("1")
    assert register_in(top, marked_anew.book).pupils[0].comment == "Brawo"


def test_a_correction_of_a_pupil_who_is_no_longer_there_is_counted(tmp_path):
    top = as_folder(tmp_path, {"Ala.cpp": "1", "Bea.cpp": "1"})
    register = corrected(register_in(top), "Ala", result=True)
    (top / "Ala.cpp").rename(top / "Ala Bąk.cpp")
    assert (register.orphans, register_in(top, register.book).orphans) == (0, 1)


def test_a_change_to_a_module_is_a_change_to_its_program(tmp_path):
    top = as_folder(tmp_path, {"Ala/h.py": "import f", "Ala/f.py": "1", "Bea/": ""})
    book = corrected(register_in(top), "Ala", result=True).book
    (top / "Ala" / "f.py").write_text("2")
    assert register_in(top, book).pupils[0].outdated


def test_a_photo_beside_a_program_does_not_hold_up_its_grade(tmp_path):
    register = register_in(as_zip(tmp_path, {"Jan Żuk.jpg": "", "Jan Żuk.py": ""}))
    wrong = dict.fromkeys(register.check_names, False)
    assert corrected(register, "Jan Żuk", **wrong).pupils[0].total == 0


def files_by_pupil(register):
    return {each.name: sorted(s.attempt.title for s in each.scores) for each in register.pupils}


def test_doubtful_pupils_are_joined_split_and_settled(tmp_path):
    files = ["jk/a.py", "jk/b.py", "Ola Rak.py", "rak_ola.py", "Ala/h.py", "Ala/g.py"]
    path = as_zip(tmp_path, dict.fromkeys(files, ""))
    found = corrected(register_in(path), "jk/b", "Tylko dla b")
    assert regrouping.in_doubt(found) == {"jk/a", "jk/b", "Ola Rak", "rak_ola"}
    assert not regrouping.in_doubt(register_in(path, regrouping.settled(found).book))

    joined, key = regrouping.joined_with(found, pupil_in(found, "jk/a"), pupil_in(found, "jk/b"))
    joined = register_in(path, joined.book)
    assert files_by_pupil(joined)[key] == ["a.py", "b.py"]
    assert (key, pupil_in(joined, key).comment) == ("jk", "Tylko dla b")
    apart = regrouping.split(joined, pupil_in(joined, key))
    assert files_by_pupil(apart) == files_by_pupil(found)
    assert (pupil_in(apart, "jk/a").comment, pupil_in(apart, "jk/b").comment) == ("", "Tylko dla b")

    two = files_by_pupil(regrouping.split(found, pupil_in(found, "Ala")))
    assert (two["Ala/g"], two["Ala/h"]) == (["g.py"], ["h.py"])


def test_pupils_whom_moodle_tells_apart_are_never_joined_or_in_doubt(tmp_path):
    files = {f"Jan Żuk_{number}_assignsubmission_file_h.py": "" for number in (1, 2)}
    register = register_in(as_zip(tmp_path, files))
    assert not regrouping.can_join(*register.pupils)
    assert not regrouping.in_doubt(register)


def test_two_late_pupils_with_one_program_do_not_share_a_correction(tmp_path):
    files = dict.fromkeys(["Ala/h.py", "późne/Jan Żuk.py", "późne/Ola Rak.py"], "1")
    register = corrected(register_in(as_zip(tmp_path, files), Gradebook()), "Jan Żuk", "Brawo")
    ola = pupil_in(register, "Ola Rak")
    assert (ola.comment, ola.outdated) == ("", [])


def test_a_failure_of_our_own_leaves_that_pupil_to_look_at(tmp_path):
    folder = as_folder(tmp_path, {"Jan Żuk.py": "", "Ola Rak.cpp": ""})
    with mock.patch.object(programs, "evidence_of", side_effect=KeyError("k")):
        register = register_in(folder, runs=True)
    assert [each.total for each in register.pupils] == [None, None]
    assert "KeyError('k')" in str(pupil_in(register, "Jan Żuk").best.attempt.rows[0].reason)
