"""Short boards and Polish names come back letter for letter, or the file is refused."""

import codecs
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.common.decoding import decode, decode_with_name
from hetmany.text.language import UserError, speaking

NAMES = "Ala Łucja Żółć Łoś Bartłomiej Śliwińska Źrebiec Gąsior Józef Ćwik Więcek Олена"
MARKS = "HQ1♛♕×•*.0·□ "
ROWS = st.lists(st.text(MARKS, min_size=1, max_size=8), min_size=1, max_size=8)
ANSWERS = ROWS.map("\n".join) | ROWS.map(" | ".join) | st.sampled_from(["2–4–1–3", "„2413”", "1"])
LINES = st.tuples(
    st.sampled_from(["", *NAMES.split()]), st.sampled_from([": ", ";", "\xa0"]), ANSWERS
)
TEXTS = ANSWERS | st.lists(LINES.map("".join), min_size=1, max_size=3).map("\r\n".join)


@settings(max_examples=100, derandomize=True)
@given(TEXTS)
def test_boards_and_names_come_back_whole(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert decode(text.encode(encoding)) == text
    assert decode(codecs.BOM_UTF16_BE + text.encode("utf-16-be")) == text
    polish_windows = text.encode("cp1250", "ignore")
    is_utf_8_too = "\ufffd" not in polish_windows.decode("utf-8", "replace")  # as "×·" is
    assert decode(polish_windows) == polish_windows.decode("utf-8" if is_utf_8_too else "cp1250")


def test_one_polish_letter_at_the_end_of_a_long_file_decides():
    text = "2 4 1 3\n" * 20_000 + "Michał"
    assert decode_with_name(text.encode("cp1250")) == (text, "cp1250")
    assert decode_with_name(text.encode()) == (text, "UTF-8")


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(codecs.BOM_UTF8) == decode(codecs.BOM_UTF16_LE) == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "2413".encode("utf-16-le"), "Michał".encode("cp852")]
)
def test_what_fits_no_encoding_is_refused(data):
    with pytest.raises(UserError) as refusal, speaking("en"):
        decode(data)
    assert "UTF-8" in str(refusal.value.reason)


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    with pytest.raises(UserError) as refusal:
        decode(b"2413")
    assert "pip install -r requirements.txt" in str(refusal.value.reason)


def test_a_caller_may_name_other_encodings():
    for encoding in ("utf_8", "cp852"):
        assert decode("Żółć.py".encode(encoding), ("utf_8", "cp852")) == "Żółć.py"
