"""Saving worksheets or the test, with the key, for the command and for the window.

Both functions save the two files or neither, and raise UserError with the cause. The same seed
gives the same exercises. With none, a random one is taken, and printed on the key.
"""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hetmany.common.libraries import require
from hetmany.common.saving import check_free, save
from hetmany.export.worksheet.choosing import MOST_GROUPS_AT, choose_sheets
from hetmany.export.worksheet.dealing import WHOLE_CLASS
from hetmany.export.worksheet.short_test.choosing import choose_tests
from hetmany.text.language import Message, message
from hetmany.textbook.way import Way
from solver.work import Work

__all__ = ["MOST_GROUPS_AT", "MOST_TEST_GROUPS", "save_sheets", "save_test"]

MOST_TEST_GROUPS = WHOLE_CLASS
SHORT_SEEDS = range(100_000, 1_000_000)

Saved = tuple[Message, Message]  # where the files are, and how to make them again


def save_sheets(
    out: Path,
    key: Path,
    n: int,
    groups: int,
    way: Way = Way.COLUMNS,
    seed: int | None = None,
    force: bool = False,
) -> Work[Saved]:
    """Save worksheets for 1 to MOST_GROUPS_AT[n] groups."""
    _check_ready(out, key, force)
    from hetmany.export.worksheet.document import pdf  # imported late, since fpdf is slow to load

    seed = random.choice(SHORT_SEEDS) if seed is None else seed
    sheets = yield from choose_sheets(n, groups, seed, way)
    options = f"--seed {seed} --groups {groups} -n {n}"
    if way is Way.COLUMNS:
        options += " --by-columns"
    return (yield from _save_both(partial(pdf, sheets), options, out, key, force))


def save_test(
    out: Path, key: Path, groups: int, seed: int | None = None, force: bool = False
) -> Work[Saved]:
    """Save the test for 1 to MOST_TEST_GROUPS groups. It has its own boards, by columns."""
    _check_ready(out, key, force)
    from hetmany.export.worksheet.short_test.document import pdf  # late, as above

    seed = random.choice(SHORT_SEEDS) if seed is None else seed
    tests = choose_tests(groups, seed)
    options = f"--test --seed {seed} --groups {groups}"
    return (yield from _save_both(partial(pdf, tests), options, out, key, force))


def _check_ready(out: Path, key: Path, force: bool) -> None:
    check_free(out, force)
    check_free(key, force)
    require("fpdf")


def _save_both(
    pdf: Callable[..., Work[bytes]], options: str, out: Path, key: Path, force: bool
) -> Work[Saved]:
    for_pupils = yield from pdf(options, is_key=False)
    for_teacher = yield from pdf(options, is_key=True)
    save({out: for_pupils, key: for_teacher}, force)
    return (
        message("Saved the exercises in {path} and the key in {key}.", path=out, key=key),
        message("To make the same exercises again, use: {options}", options=options),
    )
