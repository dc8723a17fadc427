import pytest

from hetmany.homework.marking.sameness import fingerprint


@pytest.fixture
def shape(tmp_path):
    def of(text):
        (tmp_path / "h.py").write_text(text, "utf-8")
        return fingerprint(tmp_path / "h.py")

    return of


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("a = [1,2]\nprint(a)", '"""Moje."""\n\nżółw=[ 1 , 2 ]  # tak\nprint( (żółw) )'),
        ("def f(i): return g(i)\ndef g(i): return i", "def a(x): return b(x)\ndef b(y): return y"),
        ("n = 0\ndef f():\n global n\n n += 1", "k = 0\ndef g():\n global k\n k += 1"),
        ("class A:\n def f(self): self.x = self.f", "class B:\n def g(ja): ja.y = ja.g"),
        ("k = [k for k in 'a']", 'w = [i for i in u"a"]'),
        ("def f(n): pass\nf(n=8)", "def g(k): pass\ng(k=8)"),
        ("import numpy as np\nnp.zeros", "import numpy as n\nn.zeros"),
    ],
)
def test_names_comments_and_spacing_make_no_difference(shape, first, second):
    assert shape(first) == shape(second) != b""


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("a = b = 1\nprint(a)", "a = b = 1\nprint(b)"),
        ("print(all([]))", "print(any([]))"),
        ("a = []\na.pop()", "a = []\na.sort()"),
        ("a = 'a'", "b = 'b'"),
        ("a = 1", "a = True"),
        ("if 1:\n f()\ng()", "if 1:\n f()\n g()"),
        ("n = 0\ndef f():\n global n\n n = 1", "n = 0\ndef f():\n global k\n k = 1"),
        ("def f(a, b): pass\nf(a=1, b=2)", "def f(a, b): pass\nf(b=1, a=2)"),
        ("import math", "import time"),
    ],
)
def test_anything_else_does(shape, first, second):
    assert shape(first) != shape(second)


@pytest.mark.parametrize(
    "text", ["", "# nic\n", '"""Nic."""', "def", "1" + "+1" * 100_000], ids=len
)
def test_an_empty_or_unreadable_file_is_the_same_as_nothing(shape, text):
    assert shape(text) == b""
