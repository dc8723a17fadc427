import pytest

from hetmany.homework.running.copying import beside

FILES = {
    "plansza.py": "import rysunek",
    "rysunek.py": "",
    "copy.py": "",
    "kolega.py": "",
    "Dane8.txt": "",
    "oceny.xlsx": "",
    "images/hetman.png": "",
    "pakiet/modul.py": "",
}


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("kolega = oceny = 1", []),
        ("import copy, plansza", ["plansza.py", "rysunek.py"]),
        ("from pakiet import modul", ["pakiet/modul.py"]),
        ("open(f'dane{n}.txt')", ["Dane8.txt"]),
        (r'open(".\\dane8.txt")', ["Dane8.txt"]),
        ("Actor(name)", ["images/hetman.png"]),
    ],
)
def test_a_lone_program_takes_only_what_it_mentions(tmp_path, text, taken):
    for name, contents in {**FILES, "moje.py": text}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(contents)
    assert ["/".join(parts) for parts, _path in beside(tmp_path / "moje.py")] == ["moje.py", *taken]
