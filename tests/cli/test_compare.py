import json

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


def test_a_power_of_ten_stays_one_where_the_encoding_has_no_superscripts():
    table = real_hetmany("compare", 20, PYTHONIOENCODING="cp1250").stdout.decode("cp1250")
    assert "2,2·10^22 lat" in table  # C(400, 20) candidates at 4,000 a second
