"""hetmany worksheet"""

import re
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.cli.calling import hetmany, real_hetmany
from tests.oracles import ROOT


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_printed_options_make_the_same_two_files_again(tmp_path):
    out = tmp_path / "kartkówka 1.2.pdf"
    result = hetmany("worksheet", out)
    assert (result.exit_code, result.stdout) == (0, "")
    first = files_in(tmp_path)
    assert set(first) == {"kartkówka 1.2.pdf", "kartkówka 1.2-key.pdf"}
    options = re.search(r"--seed \d+ --groups 2 -n 8", result.stderr)[0]
    for name in first:
        texts = [page.extract_text() for page in PdfReader(tmp_path / name).pages]
        groups = [re.search(r"Grupa \w|Wszystkie grupy", text)[0] for text in texts]
        summary = ["Wszystkie grupy"] if "-key" in name else []
        assert groups == [*summary, "Grupa A", "Grupa A", "Grupa B", "Grupa B"]
        assert all((options in text) == ("-key" in name) for text in texts)
        assert all(("seed" in text) == ("-key" in name) for text in texts)
        assert all(("klucz odpowiedzi" in text) == ("-key" in name) for text in texts)
        (tmp_path / name).write_bytes(b"old")
    again = real_hetmany("worksheet", out, *options.split(), "--force", PYTHONHASHSEED="7")
    assert again.returncode == 0
    assert files_in(tmp_path) == first


@pytest.mark.parametrize("name", ["a.pdf", "a-key.pdf"])
def test_neither_file_is_overwritten_without_force(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    result = hetmany("worksheet", tmp_path / "a.pdf", "--lang", "en")
    assert result.exit_code == 2
    assert f"{name} already exists" in result.stderr
    assert files_in(tmp_path) == {name: b"mine"}


def test_the_sheets_are_left_alone_if_the_key_cannot_be_saved(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"mine")
    (tmp_path / "a-key.pdf").mkdir()
    assert hetmany("worksheet", tmp_path / "a.pdf", "--force").exit_code == 2
    assert (tmp_path / "a.pdf").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("a.docx", "must end in .pdf"),
        (".", "must end in .pdf"),
        ("nowhere/a.pdf", "no folder"),
        ("a.pdf -n 5", "from 6 to 10"),
        ("a.pdf -n 11", "from 6 to 10"),
        ("a.pdf --groups 0", "from 1 to 36"),
        ("a.pdf --groups 37", "from 1 to 36"),
        ("a.pdf --groups 3 -n 6", "2 at most: the board has too few positions"),
        ("a.pdf --test -n 8", "its own boards"),
        ("a.pdf --test --groups 37", "from 1 to 36"),
        ("a.pdf --seed -1", "whole number from 0"),
        ("a.pdf --seed 3b", "whole number from 0"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(tmp_path, monkeypatch, args, cause):
    monkeypatch.chdir(tmp_path)
    result = hetmany("worksheet", *args.split(), "--lang", "en")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not files_in(tmp_path)


def test_the_help_needs_no_fpdf_and_the_sheets_no_pygame():
    code = """
import sys
import hetmany.cli.worksheet
assert "fpdf" not in sys.modules
import hetmany.export.worksheet.document
assert "pygame" not in sys.modules
"""
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True
    )
    assert result.returncode == 0, result.stderr
