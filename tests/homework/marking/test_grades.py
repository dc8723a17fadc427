"""What is handed back: the sheet of grades, and each pupil's feedback."""

import io
import re

import openpyxl

from hetmany.homework.marking.feedback import with_points
from hetmany.homework.marking.table import verdict_table
from hetmany.homework.marking.workbook import as_workbook
from tests.homework.marking.packing import as_zip
from tests.homework.marking.registers import corrected, made_up, register_in
from tests.homework.programs.lessons import PROGRAM, changed, line_of

RIGHT = changed("N = 6", "N = int(input())")
BAD_WYMAZ = changed("= c[w - k] = True", "= True", RIGHT)
EMPTY_WYMAZ = changed("x[k] = 0\n    a[w] = b[w + k] = c[w - k] = True", "pass", RIGHT)
WORK = {
    "Ala Bąk_1_assignsubmission_file_h.py": changed("            wymaz(w, k)\n", "", RIGHT),
    "Bea Lis_2_assignsubmission_file_h.py": BAD_WYMAZ,
    "Ela Kos_8_assignsubmission_file_h.py": EMPTY_WYMAZ,
    "Ewa Mak_3_assignsubmission_file_h.py": changed("else:", "else"),
    "Iga Rak_4_assignsubmission_file_a.py": PROGRAM,
    "Iga Rak_4_assignsubmission_file_b.py": RIGHT,
    "Jan Żuk_5_assignsubmission_file_h.cpp": "",
    "Olek Żur_7_assignsubmission_file/": "",
    "Ola Żur_6_assignsubmission_file_h.py": BAD_WYMAZ,
}


def test_the_workbook_opens_on_live_grades_and_text_stays_text():
    register = made_up({"Jan Żuk": "++-?", "=1+1": "+-+-"}, points={"input": 3})
    register = corrected(register, "=1+1", "=HYPERLINK(A1)", input=True)
    verdicts = verdict_table([each.reported for each in register.pupils])
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(verdicts, register)))
    assert (book.sheetnames, book.active.title) == (["Oceny", "Wyniki", "Progi"], "Oceny")
    headings, first, second = book.active.values
    assert headings[:2] + headings[5:] == (
        "Uczeń",
        "wynik",
        "Suma",
        "Procent",
        "Ocena",
        "Komentarz",
    )
    assert (first[:5], second[:5]) == (("=1+1", 1, 3, 1, 0), ("Żuk Jan", 1, 3, 0, "?"))
    assert "".join(cell.data_type for cell in book.active[2]) == "snnnnfffs"
    assert second[5:8] == (
        '=IF(COUNT(B3:E3)=COLUMNS(B3:E3),SUM(B3:E3),"do przejrzenia")',
        '=IF(AND(ISNUMBER(F3),SUM(Progi!$E$2:$E$5)>0),ROUND(100*F3/SUM(Progi!$E$2:$E$5),6),"")',
        '=IF(ISNUMBER(G3),1+SUMPRODUCT(--(Progi!$B$2:$B$6<=G3)),"")',
    )
    _grades, least, _gap, _checks, points = zip(*list(book["Progi"].values)[1:], strict=True)
    assert (least, points) == ((50, 60, 70, 80, 90), (1, 3, 1, 1, None))
    assert next(book["Wyniki"].values) == ("Uczeń", "Werdykt", "Uzasadnienie")


def texts(register):
    return {each.pupil.name.split()[0]: "\n".join(each.lines) for each in with_points(register)}


def commonest(register):
    return [(str(mistake), count) for mistake, count in register.commonest]


def test_feedback_can_be_sent_unread_and_follows_the_teacher(tmp_path):
    """One test, since each worker would otherwise check the class again."""
    register = register_in(as_zip(tmp_path, WORK), runs=True)
    ours = texts(register)
    for text in ours.values():
        assert text.count("\n") < 10
        assert not re.search(r"--[a-z]|assignsubmission|input\(\)|[/\\]| H ", text)
        assert text.count(" | ") <= 1
    assert f"{line_of('    wymaz(w, k)') - 1} | return True" in ours["Ala"]
    assert ours["Bea"].startswith("Punkty: 6 z 8.\nZaliczone: wczytanie N, ")
    assert "Do poprawy: wynik, wymaz.\n\nZacznij od tego:\nSpójrz na funkcję wymaz" in ours["Bea"]
    assert "Zacznij od tego:\nFunkcja wymaz jest jeszcze pusta." in ours["Ela"]
    assert ours["Ela"].endswith(f"{line_of('def wymaz')} | def wymaz(w, k):")
    assert f"{line_of('else')} | else" in ours["Ewa"]
    assert ours["Iga"].startswith("Punkty: 8 z 8.\nOceniony plik: b.py\n")
    assert "nie znaleziono twojego pliku" in ours["Olek"]
    assert ours["Jan"].startswith("Punkty: jeszcze nieustalone.")
    assert commonest(register) == [("błąd w funkcji wymaz", 4)]

    register = corrected(register, "Bea Lis", wymaz=True)
    register = corrected(register, "Ola Żur", wymaz=True, result=True)
    register = corrected(register, "Jan Żuk", "Ładnie", **dict.fromkeys(register.check_names, True))
    teachers = texts(corrected(register, "Jan Żuk", none=False))
    assert "wymaz" not in teachers["Bea"].partition("Do poprawy")[2]
    assert "Zacznij od tego" in teachers["Bea"]
    assert "Zacznij" not in teachers["Ola"]
    assert teachers["Jan"].startswith("Punkty: 7 z 8.")
    assert teachers["Jan"].endswith(
        "Do poprawy: informacja o braku rozwiązania.\n\nKomentarz nauczyciela: Ładnie"
    )
    assert commonest(register) == [("błąd w funkcji wymaz", 2)]
