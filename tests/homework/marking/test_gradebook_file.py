"""The file of corrections. It is stored data: the sample must open, whole, in every release."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.assignment import Assignment, Requirement, Task
from hetmany.homework.marking import answers, gradebook_file
from hetmany.homework.marking.gradebook import Correction, Gradebook
from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.homework.positions.model import Given
from hetmany.text.language import UserError
from tests.homework.marking.packing import as_folder, as_zip
from tests.homework.marking.registers import corrected, pupil_in, register_in, register_of_all
from tests.oracles import DATA

SAMPLE = DATA / "gradebooks" / "version-1.json"  # never change this file
WORK = {
    "Jan Żuk_7_assignsubmission_file/h.cpp": "int main() {}\n",
    "Bao An/h.py": "import f\n",
    "Bao An/f.py": "N = 8\n",
    "jk/a.cpp": "a",
    "jk/b.cpp": "b",
}


@pytest.fixture
def work(tmp_path):
    (path := tmp_path / "3a.zip").touch()
    return path


def write(work, book, assignment=""):
    file = GradebookFile([work], assignment)
    file.read()
    file.latest = book
    return list(map(str, file.write()))


def with_comment(name, text="Brawo", book=None):
    return (book or Gradebook()).with_correction(name, "0", Correction("h.py", comment=text))


@pytest.mark.parametrize("pack", [as_folder, as_zip])
def test_the_sample_of_version_1_still_applies_to_its_work(tmp_path, pack):
    path = pack(tmp_path, WORK)
    shutil.copy(SAMPLE, tmp_path / "class.hetmany.json")
    book, troubles = GradebookFile([path]).read()
    assert book.assignment == Assignment(Task.ALL, {Requirement.RESULT, Requirement.INPUT})
    register = register_in(path, book)
    assert [(e.listed_as, e.total, register.grade_of(e), e.comment) for e in register.pupils] == [
        ("An Bao", 4, 6, ""),
        ("Jan Żuk", 3, 4, "Zażółć „gęślą” jaźń"),
        ("jk", None, None, ""),
    ]
    assert (troubles, pupil_in(register, "Jan Żuk").outdated) == ([], [])
    assert len(pupil_in(register, "jk").outdated) == 1


@pytest.mark.parametrize("is_folder_first", [True, False])
def test_a_folder_and_its_files_dropped_together_share_their_corrections(tmp_path, is_folder_first):
    folder = as_folder(tmp_path, {"Jan Żuk.cpp": "a", "Ola Rak_7_assignsubmission_file_h.cpp": "b"})
    ways = [[folder], sorted(folder.iterdir())]
    first, second = ways if is_folder_first else reversed(ways)
    for paths, name in ((first, "Jan Żuk"), (second, "Ola Rak")):
        file = GradebookFile(paths)
        file.latest = corrected(register_of_all(paths, file.read()[0]), name, name).book
        file.write()
    for paths in ways:
        register = register_of_all(paths, GradebookFile(paths).read()[0])
        assert [each.comment for each in register.pupils] == ["Ola Rak", "Jan Żuk"]
    assert len(list(tmp_path.rglob("*.hetmany.json"))) == 1


def test_the_sample_still_applies_to_a_sheet_and_is_written_back_unchanged(tmp_path, work):
    path = Path(shutil.copy(SAMPLE, tmp_path / "3a.hetmany.json"))
    book, _troubles = GradebookFile([work], "Arkusz").read()
    given, _notes = answers.answers_of(b"Ala: 1 2 3 4\nOla: 1 2 3 4", Given())
    assert [each.total for each in answers.register_of(given, book).pupils] == [1, 0]
    write(work, book, "Arkusz")
    sample = json.loads(SAMPLE.read_bytes())
    assert json.loads(path.read_bytes()) == sample | {"revision": sample["revision"] + 1}


@settings(max_examples=15)
@given(st.text(st.characters()), st.text(st.characters(), min_size=1), st.booleans())
def test_any_text_comes_back_as_it_was(tmp_path_factory, name, comment, is_right):
    work = tmp_path_factory.mktemp("class") / "3a.zip"
    book = Gradebook(owners={name: comment}, swapped=frozenset({name}))
    book = book.with_correction(name, "0", Correction(name, {"result": is_right}, comment))
    write(work, book)
    assert GradebookFile([work]).read() == (book, [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (None, "", "uszkodzony"),
        (None, "[]", "uszkodzony"),
        ("}", "", "uszkodzony"),
        ('"right"', '"maybe"', "uszkodzony"),
        ("38", "true", "uszkodzony"),
        ("38,", "", "uszkodzony"),
        ('"version": 1', '"version": 2', "nowszej"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_never_overwritten(work, old, new, said):
    bad = work.with_name("3a.hetmany.json")
    text = SAMPLE.read_text("utf-8").replace(old, new) if old else new
    bad.write_text(text, "utf-8")
    book, (trouble,) = GradebookFile([work]).read()
    assert (book, said in str(trouble), str(bad) in str(trouble)) == (None, True, True)
    write(work, with_comment("Ala"))
    assert bad.read_text("utf-8") == text
    assert GradebookFile([work]).read()[0] == with_comment("Ala")
    bad.unlink()
    assert GradebookFile([work]).read() == (with_comment("Ala"), [])


def test_a_file_that_is_damaged_while_the_class_is_open_is_spared_too(work):
    file = GradebookFile([work])
    file.latest = with_comment("Ala")
    file.write()
    work.with_name("3a.hetmany.json").write_text("{")
    file.latest = with_comment("Bea", book=file.latest)
    assert "uszkodzony" in str(file.write()[0])
    assert work.with_name("3a.hetmany.json").read_text() == "{"
    assert GradebookFile([work]).read()[0] == file.latest


def test_two_windows_and_two_assignments_lose_nothing_of_each_others(work):
    write(work, with_comment("Cyd"))
    one, other = GradebookFile([work]), GradebookFile([work])
    book = one.read()[0]
    other.read()
    one.latest = with_comment("Ala", book=with_comment("Cyd", "", book))
    other.latest = replace(with_comment("Bea", book=book), thresholds=(1, 2, 3, 4, 5))
    one.write()
    write(work, with_comment("Dan"), "Inne")
    other.write()
    both = GradebookFile([work]).read()[0]
    assert (set(both.corrections), both.thresholds) == ({"Ala", "Bea"}, (1, 2, 3, 4, 5))
    assert GradebookFile([work], "Inne").read()[0] == with_comment("Dan")


@pytest.mark.parametrize("takes_back_first", [True, False])
@pytest.mark.parametrize("digest", ["0", "1"], ids=["the same work", "other work"])
def test_taking_a_correction_back_leaves_another_windows_comment(work, digest, takes_back_first):
    write(work, Gradebook().with_correction("Ala", "0", Correction("h.py", {"result": True})))
    one, other = GradebookFile([work]), GradebookFile([work])
    book = one.read()[0]
    other.read()
    one.latest = book.with_correction("Ala", "0", Correction("h.py"))
    earlier = book.corrections["Ala"].get(digest, Correction("h.py"))
    other.latest = book.with_correction("Ala", digest, replace(earlier, comment="Brawo"))
    for file in (one, other) if takes_back_first else (other, one):
        file.write()
    both = GradebookFile([work]).read()[0]
    assert both.corrections == {"Ala": {digest: Correction("h.py", comment="Brawo")}}


def read_only(*folders):
    real = Path.open

    def guarded(path, mode="r", *arguments, **named):
        if mode != "rb" and path.parent in folders:
            raise PermissionError(13, "no")
        return real(path, mode, *arguments, **named)

    return mock.patch.object(Path, "open", guarded)


def test_a_read_only_place_leads_to_the_documents_and_the_newer_copy_counts(work, documents):
    write(work, with_comment("Ala", "1"))
    with read_only(work.parent):
        (said,) = write(work, with_comment("Ala", "2"))
    assert str(documents) in said
    assert GradebookFile([work]).read()[0] == with_comment("Ala", "2")
    write(work, with_comment("Ala", "3"))
    assert GradebookFile([work]).read()[0] == with_comment("Ala", "3")
    with read_only(work.parent, documents), pytest.raises(UserError):
        write(work, with_comment("Ala", "4"))


def test_a_file_that_is_locked_for_a_moment_loses_nothing(work):
    write(work, with_comment("Ala"))
    file = GradebookFile([work])
    file.latest = with_comment("Bea", book=file.read()[0])
    with mock.patch.object(gradebook_file, "bytes_of", side_effect=UserError("No.")):
        with pytest.raises(UserError):
            GradebookFile([work]).read()
        file.write()
    assert GradebookFile([work]).read()[0] == file.latest
