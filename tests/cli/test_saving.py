import errno
from pathlib import Path
from unittest import mock

import pytest

from hetmany.common.places import unused
from hetmany.common.saving import check_free, replace_whole, save
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.rows import Pupil, ReportRow
from hetmany.homework.results import Outcome
from hetmany.text.language import UserError, speaking

PUPILS = [
    Pupil(name, [ReportRow(Outcome.RIGHT, "dobrze", "To jest rozwiązanie.")])
    for name in ("Ala", "Łucja")
]


def contents(folder):
    paths = folder.rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def refusal(call, *arguments):
    with pytest.raises(UserError) as caught, speaking("en"):
        call(*arguments)
    with speaking("en"):
        return str(caught.value.reason)


def renames_failing(numbers, error):
    """Patch Path.replace so that the calls with these numbers, from 0, fail."""
    real, calls = Path.replace, iter(range(100))

    def replace(self, target):
        if next(calls) in numbers:
            raise error
        return real(self, target)

    return mock.patch.object(Path, "replace", replace)


@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "no"), KeyboardInterrupt()])
@pytest.mark.parametrize("number", range(6))
def test_whichever_rename_fails_everything_stays_as_it_was(tmp_path, number, error):
    for name in ("sheets", "key"):
        (tmp_path / name).write_bytes(b"old")
    files = {tmp_path / name: b"new" for name in ("sheets", "extra", "key", "folder/one")}
    with renames_failing({number}, error), pytest.raises((UserError, KeyboardInterrupt)):
        save(files, True, tmp_path / "folder")
    assert contents(tmp_path) == {"sheets": b"old", "key": b"old"}


def test_a_file_that_cannot_be_put_back_is_kept_and_named(tmp_path):
    (tmp_path / "key").write_bytes(b"old")
    with renames_failing({1, 2}, OSError(errno.EIO, "no")):
        reason = refusal(save, {tmp_path / "key": b"new"}, True)
    [(name, data)] = contents(tmp_path).items()
    assert data == b"old"
    assert name in reason


def test_saving_leaves_only_the_files_asked_for(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    save({tmp_path / "a": b"1", tmp_path / "b": b"2"}, True)
    assert contents(tmp_path) == {"a": b"1", "b": b"2"}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, "the disk is full"),
        (errno.EROFS, "the disk is read-only"),
        (errno.EACCES, "the disk or the folder is read-only"),
    ],
)
def test_a_full_or_read_only_disk_is_named_before_the_work_and_after(tmp_path, code, cause):
    with mock.patch.object(Path, "write_bytes", side_effect=OSError(code, "no")):
        assert cause in refusal(check_free, tmp_path / "a", False)
        assert cause in refusal(save, {tmp_path / "a": b""}, False)


def test_a_file_that_excel_has_open_is_refused_before_the_work(tmp_path):
    path = tmp_path / "a.xlsx"
    path.touch()
    with mock.patch.object(Path, "open", side_effect=OSError(errno.EACCES, "no", str(path))):
        assert "open in another program" in refusal(check_free, path, True)


def test_the_table_may_go_into_the_new_feedback_folder(tmp_path):
    place = Destination(tmp_path / "out" / "t.CSV", tmp_path / "out")
    place.check()
    assert contents(tmp_path) == {}
    place.save(PUPILS)
    assert set(contents(tmp_path)) == {"out", "out/t.CSV", "out/Ala.txt", "out/Łucja.txt"}


@pytest.mark.parametrize(
    ("table", "feedback", "cause"),
    [
        ("t.xls", None, "must end in .xlsx or .csv"),
        ("old.csv", None, "--force"),
        ("nowhere/t.csv", None, "no folder"),
        ("t.csv", "t.csv", "different names"),
        (None, "old.csv", "is a file"),
        (None, ".", "--force"),
        (None, "nowhere/out", "no folder"),
    ],
)
def test_a_bad_place_is_refused_before_the_work(tmp_path, table, feedback, cause):
    for name in ("old.csv", "Ala.txt"):
        (tmp_path / name).touch()
    place = Destination(table and tmp_path / table, feedback and tmp_path / feedback)
    assert cause in refusal(place.check)


def test_not_even_force_overwrites_the_work_being_marked(tmp_path):
    sources = [tmp_path / "class.csv", tmp_path / "Łucja.txt"]
    for path in sources:
        path.write_bytes(b"work")
    assert "being marked" in refusal(Destination(sources[0], None, True, sources).check)
    assert "being marked" in refusal(Destination(None, tmp_path, True, sources).save, PUPILS)
    assert contents(tmp_path) == {"class.csv": b"work", "Łucja.txt": b"work"}


def test_names_that_go_together_get_one_free_number_whatever_dots_they_hold(tmp_path):
    (tmp_path / "kl. 3a-uwagi").mkdir()
    paths = unused(tmp_path, "kl. 3a-wyniki*.xlsx", "kl. 3a-uwagi*")
    assert [each.name for each in paths] == ["kl. 3a-wyniki-2.xlsx", "kl. 3a-uwagi-2"]


def test_a_file_that_is_replaced_whole_is_there_at_every_moment(tmp_path):
    (path := tmp_path / "a.json").write_bytes(b"old")
    real = Path.replace
    seen = []

    def replace(self, target):
        seen.append(path.read_bytes())
        real(self, target)
        seen.append(path.read_bytes())

    with mock.patch.object(Path, "replace", replace):
        replace_whole(path, b"new")
    assert seen == [b"old", b"new"]
    with renames_failing({0}, OSError(errno.ENOSPC, "no")):
        assert "the disk is full" in refusal(replace_whole, path, b"newer")
    assert contents(tmp_path) == {"a.json": b"new"}
