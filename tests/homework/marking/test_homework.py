import os
import struct
import tempfile
import zipfile
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.marking import listing
from hetmany.homework.marking.items import checksum
from hetmany.homework.marking.pieces import Wanted
from hetmany.homework.marking.pupils import handed_in, one_class
from hetmany.homework.marking.zips import unpack_late
from hetmany.text.language import UserError
from hetmany.text.names import alphabetical
from tests.homework.marking.packing import as_folder, as_zip, zipped

both = pytest.mark.parametrize("pack", [as_folder, as_zip])


@pytest.fixture(autouse=True)
def english(default_language, monkeypatch):
    monkeypatch.setenv("HETMANY_LANG", "en")


def found(*paths, only=""):
    """(pupil, title, the program's text or the reason, and the remarks) for each row."""
    with handed_in(paths, Wanted(only), by_name=False) as work:
        return [
            (each.owner.name, piece.title, shown(piece.content), *map(str, piece.remarks))
            for each in work.homework
            for piece in each.pieces
        ]


def reach(*paths):
    """What goes into the run of each program: {place: text}, the program's first."""
    with handed_in(paths) as work:
        pieces = [piece for each in work.homework for piece in each.pieces if piece.files]
        return [{"/".join(at): path.read_text() for at, path in each.files} for each in pieces]


def notes(*paths):
    with handed_in(paths) as work:
        return " ".join(map(str, work.notes))


def shown(content):
    return content.read_text() if isinstance(content, Path) else str(content)


@both
@pytest.mark.parametrize("wrapper", ["", "3a/", "prace/3a/"])
def test_every_pupil_has_a_row_whatever_they_handed_in(tmp_path, pack, wrapper):
    files = {
        "Ala/h.py": "1",
        "Ala/ekran.png": "",
        "Bea/h.cpp": "",
        "Bea/a.exe": "",
        "Cyd/": "",
        "Dan/.DS_Store": "",
        "Ela/p.zip": zipped({"p/h.ipynb": "2", "__MACOSX/p/._h.py": "", "p/venv/x.py": ""}),
        "Fil.zip": zipped({"h.PY.txt": "3"}),
        "Gaj.JPG": "",
        "Hal/h.zip": "no zip",
        "Iza.py (1).txt": "4",
    }
    assert found(pack(tmp_path, {wrapper + name: data for name, data in files.items()})) == [
        ("Ala", "h.py", "1", "Other files, not checked: ekran.png."),
        (
            "Bea",
            "h.cpp",
            "h.cpp is a program in C++. Only Python programs are checked.",
            "Other files, not checked: a.exe.",
        ),
        ("Cyd", "", "There are no files in the folder."),
        ("Dan", "", "There are no files in the folder."),
        ("Ela", "p.zip/p/h.ipynb", "2"),
        ("Fil", "h.PY.txt", "3"),
        ("Gaj", "Gaj.JPG", "Gaj.JPG is a picture. The check needs the .py file."),
        ("Hal", "h.zip", "h.zip can't be unpacked: the zip is damaged or incomplete."),
        ("Iza", "Iza.py (1).txt", "4"),
    ]


@both
@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_of_moodle_names_only_namesakes_keep_their_numbers(tmp_path, pack, joint):
    files = {
        f"Jan Żuk_11_assignsubmission_file{joint}h_1.py": "1",
        f"Jan Żuk_11_assignsubmission_onlinetext{joint}onlinetext.html": "",
        f"Jan Żuk_12_assignsubmission_file{joint}h.py": "2",
        f"Ola Rak_13_assignsubmission_file{joint}h.py": "3",
    }
    assert found(pack(tmp_path, files)) == [
        ("Jan Żuk_11", "h_1.py", "1", "Other files, not checked: onlinetext.html."),
        ("Jan Żuk_12", "h.py", "2"),
        ("Ola Rak", "h.py", "3"),
    ]


TEAMS = {
    "3a/Submitted files/Ala/Hetmany/Version 9/h.py": "old",
    "3a/Submitted files/Ala/Hetmany/Version 10/h.py": "new",
    "3a/Submitted files/Ala/Sortowanie/Version 1/s.py": "other",
    "3a/Submitted files/Bea/Sortowanie/Version 1/s.py": "other",
    "3a/Working files/Ala/Hetmany/h.py": "draft",
    "3a/Working files/Cyd/Hetmany/h.py": "draft",
}


@both
def test_of_teams_work_the_last_version_of_one_assignment_counts(tmp_path, pack):
    earlier = "An earlier version: a later one has been handed in."
    assert found(pack(tmp_path, TEAMS), only="hetman") == [
        ("Ala", "Hetmany/Version 9/h.py", "old", earlier),
        ("Ala", "Hetmany/h.py", "draft", earlier),
        ("Ala", "Hetmany/Version 10/h.py", "new"),
        ("Bea", "", "No file has “hetman” in its name or its folder's."),
        ("Cyd", "Hetmany/h.py", "draft", "A working file, which has not been handed in."),
    ]


@both
def test_loose_files_of_one_name_are_not_taken_for_one_pupil(tmp_path, pack):
    rows = found(pack(tmp_path, {"Zadanie/h.py": "1", "Zadanie/h.cpp": "", "Zadanie/h(1).py": "2"}))
    assert [row[:2] for row in rows] == [("h(1)", "h(1).py"), ("h", "h.cpp"), ("h", "h.py")]


@both
@pytest.mark.parametrize(
    ("files", "runs"),
    [
        (
            {"Ala.py": "import copy", "copy.py": "2", "n.txt": ""},
            [{"Ala.py": "import copy"}, {"copy.py": "2"}],
        ),
        (
            {"Ala/a/h.py": "1", "Ala/n.txt": "8", "Bea/h.py": "2"},
            [{"a/h.py": "1", "n.txt": "8"}, {"h.py": "2"}],
        ),
        (
            {f"Ala_1_assignsubmission_file_{name}.py": name for name in "fm"}
            | {"Bea_2_assignsubmission_file_f.py": "2"},
            [{"f.py": "f", "m.py": "m"}, {"m.py": "m", "f.py": "f"}, {"f.py": "2"}],
        ),
        (
            {
                "Submitted files/Ala/H/Version 1/a.py": "1",
                "Submitted files/Ala/H/Version 2/b.py": "2",
            },
            [{"H/Version 1/a.py": "1"}, {"H/Version 2/b.py": "2"}],
        ),
    ],
)
def test_a_run_gets_that_pupils_work_alone(tmp_path, pack, files, runs):
    got = [run for run in reach(pack(tmp_path, files)) if next(iter(run)).endswith(".py")]
    assert [list(run.items()) for run in got] == [list(run.items()) for run in runs]


def test_files_given_together_are_out_of_each_others_reach(tmp_path):
    top = as_folder(tmp_path, {"a.py": "import b, c", "b.py": "", "c.py": ""})
    assert list(map(list, reach(top / "a.py", top / "b.py"))) == [["a.py", "c.py"], ["b.py"]]


def test_of_several_folders_one_with_a_program_and_its_module_is_a_pupil(tmp_path):
    top = as_folder(tmp_path, {"Ala/m.py": "import f", "Ala/f.py": "", "Bea/h.py": ""})
    assert [row[0] for row in found(top / "Ala", top / "Bea")] == ["Ala", "Ala", "Bea"]


@both
def test_a_file_renamed_in_a_later_version_does_not_let_the_earlier_count(tmp_path, pack):
    files = {f"Submitted files/Ala/Z/Version {n}": "" for n in ("1/hetmany.py", "2/praca.py")}
    earlier, current = found(pack(tmp_path, files), only="hetman")
    assert earlier[3].startswith("An earlier version")
    assert current[2].startswith("No file has")


@pytest.mark.parametrize(
    ("top", "given"),
    [("Submitted files/", given) for given in ("", "Ala", "Ala/H")] + [("", "Ala"), ("", "")],
)
def test_a_part_of_the_teams_tree_has_the_same_pupil_and_versions(tmp_path, top, given):
    files = {f"{top}Ala/H/Version {number}/h.py": str(number) for number in (1, 2)}
    earlier = "An earlier version: a later one has been handed in."
    assert found(as_folder(tmp_path, files) / top / given) == [
        ("Ala", "H/Version 1/h.py", "1", earlier),
        ("Ala", "H/Version 2/h.py", "2"),
    ]


def test_a_pupils_own_versions_all_count(tmp_path):
    files = {"Ala/h/Wersja 1/h.py": "1", "Ala/h/Wersja 2/h.py": "2", "Bea/h.py": "3"}
    assert [row[2:] for row in found(as_zip(tmp_path, files))] == [("1",), ("2",), ("3",)]


@both
def test_a_failed_download_is_nobodys_fault(tmp_path, pack):
    files = {"___All_Errors.txt": "", "Ala/h.py_Error.txt": "", "Bea_Error.txt": "", "Cyd.py": "1"}
    path = pack(tmp_path, files)
    assert found(path) == [
        ("Ala", "h.py", "The download is incomplete: h.py is missing from it."),
        ("Bea", "Bea", "The download is incomplete: Bea is missing from it."),
        ("Cyd", "Cyd.py", "1"),
    ]
    assert "is incomplete" in notes(path)


def test_a_pupils_own_note_of_an_error_is_no_failed_download(tmp_path):
    assert not notes(as_zip(tmp_path, {"Ala/h.py": "", "Ala/Index_Error.txt": "", "Bea/": ""}))


@both
def test_an_environment_of_any_name_is_passed_over(tmp_path, pack):
    homes, parts = ("env", "Ala/moje", "Bea", "Cyd/e"), ("pyvenv.cfg", "Scripts/activate_this.py")
    files = {f"{home}/{part}": "" for home in homes for part in parts}
    assert found(pack(tmp_path, files | {"Ala/h.py": "1", "Bea/h.py": "2"})) == [
        ("Ala", "h.py", "1"),
        ("Bea", "h.py", "2"),
        ("Cyd", "", "There are no files in the folder."),
    ]


@both
@pytest.mark.parametrize("form", ["{}.py", "{}/h.py", "prace/{}/h.py"])
@pytest.mark.parametrize("classes", [("3a", "3b"), ("II B", "klasa 2Ti")])
def test_folders_named_as_classes_are_classes(tmp_path, pack, form, classes):
    pupils = [(name, pupil) for name in classes for pupil in ("Ala", "Bea")]
    path = pack(tmp_path, {f"rok/{name}/{form.format(pupil)}": "" for name, pupil in pupils})
    assert [row[0] for row in found(path)] == list(map("/".join, pupils))
    assert not notes(path)


def pupils_in(tmp_path, files):
    """Each pupil as name:files, with a ? where the folder leaves a doubt."""
    with one_class([as_zip(tmp_path, dict.fromkeys(files.split(","), ""))]) as work:
        return {
            each.owner.name
            + ("?" if each.owner.shared_folder else ":")
            + "+".join(sorted(piece.name for piece in each.pieces))
            for each in work.homework
        }


@pytest.mark.parametrize(
    ("files", "pupils"),
    [
        (
            "Ala/h.py,Bea/h.py,spóźnione/Jan Kowal.py,spóźnione/Ola Rak.py",
            "Ala:h.py,Bea:h.py,Jan Kowal?Jan Kowal.py,Ola Rak?Ola Rak.py",
        ),
        (
            "Ala/h.py,Prace Spóźnione/kowal.py,Prace Spóźnione/rak.cpp",
            "Ala:h.py,Prace Spóźnione/kowal?kowal.py,Prace Spóźnione/rak?rak.cpp",
        ),
        (
            "Ala/h.py,Jan Kowal/h.py,Jan Kowal/Ola Rak.jpg",
            "Ala:h.py,Jan Kowal/h?h.py,Ola Rak?Ola Rak.jpg",
        ),
        (
            "a/Cyd/h.py,a/Dan/h.py,a/Ela/,a/dane.txt,a/images/q.png,b/h.py",
            "a/Cyd?h.py,a/Dan?h.py,a/Ela?,b:h.py",
        ),
        ("x/h.py,x/h(1).py,y/h.py", "x/h?h.py,x/h(1)?h(1).py,y:h.py"),
        ("jk/zad1.py,jk/hetmany_v2.py,y/h.py", "jk:hetmany_v2.py+zad1.py,y:h.py"),
        ("jkowal/jkowal1.py,jkowal/8hetmanow.py,y/h.py", "jkowal:8hetmanow.py+jkowal1.py,y:h.py"),
        ("Ala/moje.py,Ala/inne.py,Ala/Zrzut ekranu.png,y/h.py", "Ala:inne.py+moje.py,y:h.py"),
        ("Jan Żuk/zuk_jan.py,Jan Żuk/h.py,y/h.py", "Jan Żuk:h.py+zuk_jan.py,y:h.py"),
        ("1a/h.py,1b/h.py", "1a:h.py,1b:h.py"),
        ("Jan Kowal.py,Jan Kowal(1).py,y.py", "Jan Kowal:Jan Kowal(1).py+Jan Kowal.py,y:y.py"),
        ("jan_kowal.py,jan_kowal (2).py", "jan_kowal:jan_kowal (2).py+jan_kowal.py"),
        (
            "Ala.py,Ala(1).py,zad.py,zad(1).py",
            "Ala:Ala.py,Ala(1):Ala(1).py,zad:zad.py,zad(1):zad(1).py",
        ),
        ("Ala.py,Bea/h.py,images/queen.png", "Ala:Ala.py,Bea:h.py"),
    ],
)
def test_who_is_found_in_a_plain_folder(tmp_path, files, pupils):
    assert pupils_in(tmp_path, files) == set(pupils.split(","))


def test_every_file_in_a_shared_folder_has_a_row_or_is_named(tmp_path):
    late = "Ewa Lis.py", "Piotr Bak.py", "Kowalski.txt", "sowa.lnk", "kruk.exe", "dane.txt", "gil"
    files = dict.fromkeys(["Ala/h.py", "po/images/q.png", *(f"po/{name}" for name in late)], "")
    with one_class([path := as_zip(tmp_path, files)]) as dropped, handed_in([path]) as given:
        for work in (dropped, given):
            rows = {piece.name for each in work.homework for piece in each.pieces}
            assert rows == {"h.py", *late[:5]}
            assert [str(note).partition(": ")[2] for note in work.notes] == ["po/dane.txt, po/gil."]


@both
def test_the_classs_images_go_with_each_program_that_lacks_its_own(tmp_path, pack):
    files = {"Ala.py": "1", "Bea/a/h.py": "2", "Cyd/h.py": "3", "Cyd/images/q.png": "own"}
    assert reach(pack(tmp_path, files | {"images/q.png": "class"})) == [
        {"Ala.py": "1", "images/q.png": "class"},
        {"a/h.py": "2", "a/images/q.png": "class"},
        {"h.py": "3", "images/q.png": "own"},
    ]


def test_images_given_among_the_programs_are_no_pupil_either(tmp_path):
    top = as_folder(tmp_path, {"Ala.py": "Actor", "Bea.py": "", "images/q.png": "class"})
    assert reach(*sorted(top.iterdir())) == [
        {"Ala.py": "Actor", "images/q.png": "class"},
        {"Bea.py": ""},
    ]


def test_teams_assignments_come_newest_first_and_every_pupil_stays_in_each(tmp_path):
    dated = {
        "Ala/Abak/Version 1/a.py": 2024,
        "Ala/Hetmany/Version 1/h.py": 2025,
        "Bea/Abak/Version 1/a.py": 2024,
        "Bea/Hetmany/Version 1/h.cpp": 2025,
        "Cyd/Hetmany 2/Version 1/h.py": 2023,
    }
    files = {
        zipfile.ZipInfo(f"Submitted files/{n}", (y, 1, 1, 0, 0, 0)): "" for n, y in dated.items()
    }
    path = as_zip(tmp_path, files)
    with one_class([path]) as work:
        assert [(e.name, e.pupils) for e in work.assignments] == [
            ("Hetmany", 2),
            ("Abak", 2),
            ("Hetmany 2", 1),
        ]
    with one_class([path], Wanted(assignment="Hetmany")) as work:
        names = [[piece.name for piece in each.pieces] for each in work.homework]
    assert names == [["h.py"], ["h.cpp"], [""]]


def test_files_dropped_together_are_read_as_their_folder_would_be(tmp_path):
    names = ["Jan Żuk_1_assignsubmission_file/h.py", "Ola Rak_2_assignsubmission_file_h.py", "x.py"]
    top = as_folder(tmp_path, dict.fromkeys(names, ""))
    paths = sorted(top.iterdir())[:2]
    with one_class(paths) as work:
        assert [each.owner.name for each in work.homework] == ["Ola Rak", "Jan Żuk"]
    assert [row[:2] for row in found(*paths)] == [("Jan Żuk", "h.py"), ("Ola Rak", "h.py")]


def test_a_large_photo_stays_in_its_zip_until_it_is_wanted(tmp_path):
    photo = bytes(range(256)) * 5000
    with one_class([as_zip(tmp_path, {"Ala/a.jpg": photo, "Bea/b.py": ""})]) as work:
        (item,) = work.homework[0].pieces[0].items
        assert item.path is None
        assert checksum(item) == (len(photo), zlib.crc32(photo))
        assert unpack_late(item.packed).read_bytes() == photo


@pytest.mark.parametrize(("meant_for", "name"), [(b"_____.py", "Олена"), (b"older.py", "_____")])
def test_a_name_may_stand_in_a_field_of_its_own(tmp_path, meant_for, name):
    member = zipfile.ZipInfo("_____.py")
    data = struct.pack("<BL", 1, zlib.crc32(meant_for)) + "Олена.py".encode()
    member.extra = struct.pack("<HHB", 0x5455, 1, 0) + struct.pack("<HH", 0x7075, len(data)) + data
    assert found(as_zip(tmp_path, {member: "1"})) == [(name, f"{name}.py", "1")]


def test_several_paths_may_be_classes_or_pupils(tmp_path):
    names = ("3a/Ala.py", "3a/Bea.py", "Cyd/h.py", "Dan/", "Ela/h.py", "Fil/h.py")
    top = as_folder(tmp_path, dict.fromkeys(names, ""))
    paths = [top / name for name in ("3a", "Cyd", "Dan", "Ela/h.py", "Fil/h.py")]
    pupils = [row[0].removeprefix(top.as_posix()) for row in found(*paths)]
    assert pupils == ["3a/Ala", "3a/Bea", "Cyd", "Dan", "/Ela/h.py", "/Fil/h.py"]


@pytest.mark.parametrize(
    "written", ["Żółć".encode("cp852"), "Żółć".encode(), "Z\u0307o\u0301łc\u0301".encode()]
)
def test_polish_names_come_out_of_a_zip_that_does_not_say_their_encoding(tmp_path, written):
    stand_in = "#" * len(written)
    data = zipped({f"{stand_in}/{stand_in}.py": "1"}).replace(stand_in.encode(), written)
    assert found(as_zip(tmp_path, data)) == [("Żółć", "Żółć.py", "1")]


def test_a_zip_is_unpacked_only_into_a_temporary_folder_which_goes(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    names = ["../../../a.py", f"{tmp_path}/b.py", "C:/c.py", "..\\..\\..\\d.py", "e/con.py"]
    path = as_zip(tmp_path, dict.fromkeys([*names, "f/h?.py", "f/h*.py"], "1"))
    with handed_in([path]):
        unpacked = list(tmp_path.rglob("*.py"))
        assert len(unpacked) == 7
        assert all(each.is_relative_to(next((tmp_path / "temp").iterdir())) for each in unpacked)
    assert sorted(each.name for each in tmp_path.rglob("*")) == ["class.zip", "temp"]


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)} if depth > 1 else {"h.py": "1"})


def with_password():
    data = bytearray(zipped({"h.py": "1"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"h.py": " " * 1_000_001}), "holds too much"),
        (zipped({f"{number}.py": "" for number in range(10)}), "holds too much"),
        (zipped({"a/" * 30 + "h.py": ""}), "holds too much"),
        (nested(4), "packed too deep"),
        (with_password(), "password"),
        (zipped({"h.py": "1"}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"h.py": "12345"}, zipfile.ZIP_STORED).replace(b"12345", b"54321"), "damaged"),
        (zipped({"h.py": "1"})[:-30], "damaged"),
    ],
    ids=["size", "count", "depth", "nesting", "password", "bzip2", "checksum", "cut"],
)
def test_one_pupils_bad_zip_costs_the_others_nothing(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(listing, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(listing, "MAX_FILES", 10)
    ala, bea = found(as_zip(tmp_path, {"Ala.zip": data, "Bea.zip": nested(3)}))
    assert (ala[0], cause in ala[2]) == ("Ala", True)
    assert bea == ("Bea", "z.zip/z.zip/h.py", "1")


def test_a_class_zip_with_any_byte_changed_is_read_or_refused(tmp_path):
    data = zipped({"Ala/h.py": "print(1)", "Żak.py": "2"})
    refused = 0
    for place in range(len(data)):
        try:
            found(as_zip(tmp_path, data[:place] + b"\xff" + data[place + 1 :]))
        except UserError:
            refused += 1
    assert 0 < refused < len(data)


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_link_that_leads_in_a_circle_gets_a_row(tmp_path):
    top = as_folder(tmp_path, {"Ala.py": ""})
    (top / "Bea").symlink_to(top)
    assert "link to a folder" in found(top)[1][2]


WORK = ["", "h.py", "h.cpp", "a/b/h.py", "a/h.png", ".git/x", "Wersja 1/h.py", "Pliki robocze/h.py"]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(WORK), min_size=1, unique=True), min_size=2, max_size=4))
def test_no_folder_or_program_is_lost_and_no_pupil_has_anothers(tmp_path_factory, works):
    folders = ["Ala Bąk", "Jan", "p1", "p2"][: len(works)]
    files = {
        f"3a/{folder}/{name}": "1"
        for folder, own in zip(folders, works, strict=True)
        for name in own
    }
    with handed_in([as_zip(tmp_path_factory.mktemp("class"), files)]) as work:
        owned = [(each.owner, piece) for each in work.homework for piece in each.pieces]
    assert {owner.shared_folder or owner.name for owner, _piece in owned} == set(folders)
    assert {owner.shared_folder for owner, _piece in owned} <= {"", "p1", "p2"}
    paths = [f"3a/{owner.shared_folder or owner.name}/{piece.title}" for owner, piece in owned]
    assert sorted(p for p in paths if p.endswith(".py")) == sorted(
        p for p in files if p.endswith(".py")
    )


def test_names_sort_as_in_a_polish_register():
    names = ["9 Jan", "10 Jan", "adam", "Lena", "Lż", "Łucja", "Marta", "Zż", "Źż", "Ża"]
    assert sorted(set(names), key=alphabetical) == names
