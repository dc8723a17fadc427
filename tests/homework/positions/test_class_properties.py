"""One pupil's verdict depends on no other row, and on no column but the answers'."""

import csv
import io
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.positions.model import Unreadable
from tests.homework.positions.test_many import WRITINGS
from tests.homework.positions.written import board, by_label

NAMES = ["Ala Żak", "Jan Łoś", "Ola Kot", "Ewa Bąk", "Iga Wilk", "Adam Sęk", "Zofia Ćma"]
EXTRAS = {
    "Data": st.dates().map(lambda day: day.strftime("%d.%m.2026")),
    "Start time": st.dates().map(lambda day: f"{day.month}/{day.day}/26 10:15:22"),
    "Punkty": st.integers(0, 8).map(str),
    "Zad. 1": st.integers(0, 8).map(str),
    "Ocena": st.sampled_from(["3", "4+", "5", "4,50", ""]),
    "Adres e-mail": st.integers(1, 9999).map(lambda number: f"u{number}@example.org"),
    "Uwagi": st.sampled_from(["", "po terminie", "poprawa 12.03", "dobrze, ale bez opisu"]),
    "Nr": st.integers(1, 35).map(str),
}
written = st.builds(
    lambda write, columns: (write(columns), board(columns)),
    st.sampled_from(WRITINGS),
    st.permutations(range(1, 9)),
)
excuses = st.sampled_from(["", "nie wiem", "Zapomniałam", "1 5 8", "?"]).map(lambda x: (x, None))


@st.composite
def classes(draw):
    """Pupils in any order, each with an answer as written and as meant."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=3, max_size=7, unique=True))
    answers = [draw(written), draw(written), *(draw(written | excuses) for _ in names[2:])]
    return draw(st.permutations(list(zip(names, answers, strict=True))))


def meant(pupils):
    return Counter((name, position) for name, (_, position) in pupils)


def read(text):
    return Counter((name, None if isinstance(each, str) else each) for name, each in by_label(text))


@settings(max_examples=50)
@given(classes(), st.sampled_from(["{}: {}", "{} - {}", "{}\t{}"]))
def test_every_pupil_on_a_list_is_read_in_any_order(pupils, layout):
    assert read("\n".join(layout.format(name, text) for name, (text, _) in pupils)) == meant(pupils)


@settings(max_examples=50)
@given(classes(), st.lists(st.sampled_from(list(EXTRAS)), unique=True), st.data())
def test_other_columns_change_no_verdict(pupils, extras, data):
    headings = data.draw(st.permutations(["Uczeń", "Odpowiedź", *extras]))
    text = io.StringIO()
    sheet = csv.DictWriter(text, headings, delimiter=data.draw(st.sampled_from(";,\t")))
    sheet.writeheader()
    for name, (answer, _) in pupils:
        more = {heading: data.draw(EXTRAS[heading]) for heading in extras}
        sheet.writerow({"Uczeń": name, "Odpowiedź": answer, **more})
    try:
        assert read(text.getvalue()) == meant(pupils)
    except Unreadable as refusal:
        assert "--column" in str(refusal.advice)
