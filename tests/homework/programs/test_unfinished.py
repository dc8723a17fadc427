"""Work that is only unfinished gets no wrong stage."""

import pytest

FROM_0 = """\
N = 6
x, a, b, c = [0] * N, [True] * N, [True] * (2 * N - 1), [True] * (2 * N - 1)
def dopuszczalny(w, k):
    return a[w] and b[w + k] and c[w - k + N - 1]
def zapisz(w, k):
"""
MARKING = "    a[w] = b[w + k] = c[w - k + N - 1] = False\n"
UNFILLED = "N = 6\na = []\ndef dopuszczalny(w, k):\n    return a[w]\n"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (FROM_0 + "    print('later')", "right missing missing missing"),
        (FROM_0 + "    raise NotImplementedError", "right missing missing missing"),
        (FROM_0 + MARKING + "def wymaz(w, k):\n    return", "right unknown missing missing"),
        (FROM_0 + "    x[k] = w", "right wrong missing missing"),
        (UNFILLED, "unknown missing missing missing"),
    ],
    ids=["print", "raise", "return", "from 0", "unfilled"],
)
def test_a_function_is_not_blamed_for_what_is_yet_to_come(run, program, expected):
    assert run(program).stages == expected
