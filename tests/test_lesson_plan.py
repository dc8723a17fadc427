"""The teacher's guide names steps to stop at. They must be what the window shows."""

import re

from hetmany.actions import GoTo
from tests.driving import do, opened, words
from tests.oracles import ROOT


def test_the_steps_worth_stopping_at_show_what_the_guide_says():
    guide = (ROOT / "docs" / "nauczyciel.md").read_text(encoding="utf-8")
    stops = re.findall(r"^\| (\d+) \| (\d+) \| (.+?) \|", guide, re.MULTILINE)
    assert len(stops) == 8
    for n, step, sentence in stops:
        assert sentence in words(do(opened(int(n)), GoTo(int(step))))


def test_the_lines_worth_stopping_at_show_what_the_guide_says():
    guide = (ROOT / "docs" / "nauczyciel.md").read_text(encoding="utf-8")
    stops = re.findall(r"^\| (\d+) \| × (\d+) \| (.+?) \|", guide, re.MULTILINE)
    assert len(stops) == 6
    for step, presses, sentence in stops:
        assert sentence in words(opened(4, f"i g {' '.join(step)} enter pagedown*{presses}"))
