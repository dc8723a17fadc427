import json
from math import comb, factorial

from tests.cli.calling import hetmany, real_hetmany
from tests.oracles import REFERENCE


def figures(n):
    return json.loads(hetmany("compare", n, "--json").stdout)


def test_the_json_has_the_reference_figures():
    methods = {
        name: {"unit": "candidates", "first": first, "all": everything}
        for name, (everything, first) in REFERENCE["brute_force"]["8"].items()
    }
    methods["backtracking"] = {"unit": "tests", "first": 876, "all": 15720}
    assert figures(8) == {"n": 8, "per_second": 4000, "methods": methods}


def test_what_does_not_exist_or_is_slow_is_null():
    assert figures(3)["methods"]["backtracking"] == {"unit": "tests", "first": None, "all": 18}
    assert figures(20)["methods"]["backtracking"]["all"] is None


def test_the_table_has_exact_numbers_and_human_times():
    table = " ".join(hetmany("compare", "--lang", "en").stdout.split())
    assert "first solution 433,354,409 30 hours everything 4,426,165,368 307 hours" in table
    assert f"{20**20:,}" in hetmany("compare", 20, "--lang", "en").stdout


def test_growth_in_json_is_a_line_for_each_size():
    lines = hetmany("compare", 5, "--growth", "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [figures(n) for n in range(1, 6)]


def test_the_growth_table_has_every_size_and_admits_what_it_did_not_compute():
    lines = hetmany("compare", "--growth", "--lang", "en").stdout.splitlines()
    rows = {line.split()[0]: line.split()[1:] for line in lines if line[:2].strip().isdigit()}
    assert list(rows) == [str(n) for n in range(1, 33)]
    for n in range(4, 10):
        tests = (REFERENCE[part][str(n)]["tests"] for part in ("whole", "first"))
        assert rows[str(n)] == [f"{x:,}" for x in (comb(n * n, n), n**n, factorial(n), *tests)]
    assert rows["3"] == ["84", "27", "6", "18", "–"]
    assert rows["32"] == ["5.0·10⁶⁰", "1.5·10⁴⁸", "2.6·10³⁵", "?", "2,799,725,104"]
    text = " ".join(" ".join(lines).split())
    assert "? was not computed: above N = 13" in text
    # 14! is 0.69 of a year's 4,000 × 31,557,600 checks, and 15! is 10.4 times as many.
    assert "a second 5 6 7 8 14 an hour 7 8 11 13 22 a year 9 11 15 ? –" in text
    assert "the age of the universe 15 18 23 ? –" in text


def test_a_short_growth_table_claims_nothing_beyond_its_end():
    text = " ".join(hetmany("compare", 6, "--growth", "--lang", "en").stdout.split())
    assert "a second 5 6 – – – an hour – – – – –" in text
    assert "?" not in text


def test_a_power_of_ten_stays_one_where_the_encoding_has_no_superscripts():
    table = real_hetmany("compare", 20, PYTHONIOENCODING="cp1250").stdout.decode("cp1250")
    assert "2,2·10^22 lat" in table  # C(400, 20) candidates at 4,000 a second
