"""The PDFs, as read back by another library."""

import re

import pytest

from hetmany.textbook.way import Way
from tests.export.worksheet.reading import (
    MM,
    boards_on,
    bold_words,
    drawn,
    heights_of_text,
    sheet_for,
    text_of,
)
from tests.oracles import peaceful


def pages(n=8, language="en", is_key=False):
    return drawn(n, language, is_key, Way.ROWS)[-2:]


@pytest.mark.parametrize(("n", "language"), [(6, "en"), (8, "en"), (8, "pl"), (10, "pl")])
def test_a_group_fits_on_two_a4_pages_with_embedded_fonts(n, language):
    assert len(pages(n, language)) == 2
    for page in pages(n, language):
        assert [round(side / MM) for side in page.mediabox[2:]] == [210, 297]
        *body, numbering = heights_of_text(page)
        assert min(body) > 10
        assert max(body) < numbering - 6
        assert numbering < 288
        assert "--seed" not in text_of(page)
        for font in page["/Resources"]["/Font"].values():
            descendant = font.get_object()["/DescendantFonts"][0].get_object()
            assert "/FontFile2" in descendant["/FontDescriptor"]


def test_the_sheet_is_in_polish_with_its_letters_intact():
    front, back = map(text_of, pages(8, "pl"))
    assert "Imię i nazwisko:" in front
    assert "liczba ustawień do sprawdzenia wynosi 4 426 165 368" in front
    assert "(liczba wierszy: 4, liczba kolumn: 5)" in front
    assert f"na polu (4, {sheet_for(8).predicting.step.columns[3]})" in back
    assert "def zapisz(w, k): x[w] = k a[k] = b[w + k] = c[w - k] = False" in back
    assert re.findall(r"Zadanie (\d)", front + back) == list("12345")


@pytest.mark.parametrize("n", [6, 8])
def test_the_boards_show_the_chosen_positions(n):
    sheet, (front, back) = sheet_for(n), pages(n)
    expected = [*(board.queens for board in sheet.judging), sheet.completing.given]
    assert boards_on(front, n) == [list(queens) for queens in expected]
    steps = (sheet.predicting.step, sheet.filling)
    assert boards_on(back, n) == [list(enumerate(step.columns, 1)) for step in steps]


def test_the_pupils_sheet_has_no_answers():
    front, back = pages()
    assert bold_words(front) == (
        "Queens: worksheet Group A Exercise 1. Is it a solution? Exercise 2. Complete the position "
        "Exercise 3. Count the candidates of brute force"
    )
    assert bold_words(back) == (
        "Queens: worksheet Group A Exercise 4. What will the algorithm do next? "
        "Exercise 5. Fill in the arrays a, b and c"
    )
    assert "Enter" not in text_of(back)


def written_in_key(page):
    return re.sub(r"\s", "", text_of(pages(is_key=True)[page]))


def test_the_key_judges_each_board():
    def ticked(*names, right):
        return "".join("X" * (name == right) + name for name in names)

    for _queens, attack in sheet_for(8).judging:
        squares = "({},{})({},{})".format(*attack.queen, *attack.target) if attack else "(,)(,)"
        line = attack and re.sub("rising|falling", "diagonal", attack.line.direction.value)
        verdict = ticked("yes", "no", right="no" if attack else "yes")
        assert verdict + squares + ticked(
            "row", "column", "diagonal", right=line
        ) in written_in_key(0)


def test_the_key_completes_the_position():
    completed = boards_on(pages(is_key=True)[0], 8)[3]
    assert len(completed) == 8
    assert peaceful(completed)
    assert set(sheet_for(8).completing.given) < set(completed)
    assert "".join(f"{row}{column}" for row, column in completed) in written_in_key(0)


def test_the_key_counts_the_candidates():
    answers = "20 4 = 4,845 5⁴ = 625 5·4·3·2 = 120 4,845 / 4,000 → 2"
    assert bold_words(pages(is_key=True)[0]).endswith(answers)


def test_the_key_lists_the_moves():
    for number, move in enumerate(sheet_for(8).predicting.moves, 1):
        kind = "Xplacetakeoff" if move.event.value == "place" else "placeXtakeoff"
        assert "{}.{}({},{})".format(number, kind, *move.square) in written_in_key(1)


def test_the_key_fills_in_the_arrays():
    def cells(indices, false_at):
        return "".join(f"{i}{'F' * (i in false_at)}" for i in indices).replace("-", "−")

    queens = boards_on(pages(is_key=True)[1], 8)[1]
    a = cells(range(1, 9), {k for w, k in queens})
    b = cells(range(2, 17), {w + k for w, k in queens})
    c = cells(range(-7, 8), {w - k for w, k in queens})
    assert f"a[k]{a}b[w+k]{b}c[w-k]{c}page" in written_in_key(1)
