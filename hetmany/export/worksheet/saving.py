"""Saving the sheets and their key, for the command and for the window."""

import random
from pathlib import Path

from hetmany.common.libraries import require
from hetmany.common.saving import check_free, save
from hetmany.export.worksheet.choosing import choose_sheets
from hetmany.text.language import Message, message
from hetmany.textbook.way import Way
from solver.work import Work

SHORT_SEEDS = range(100_000, 1_000_000)


def save_sheets(
    out: Path,
    key: Path,
    n: int,
    groups: int,
    way: Way = Way.COLUMNS,
    seed: int | None = None,
    force: bool = False,
) -> Work[tuple[Message, Message]]:
    """Save the sheets and their key. Returns sentences on where they are and how to repeat them."""
    check_free(out, force)
    check_free(key, force)
    require("fpdf")
    seed = random.choice(SHORT_SEEDS) if seed is None else seed
    sheets = yield from choose_sheets(n, groups, seed, way)
    from hetmany.export.worksheet.document import pdf  # imported late, since fpdf is slow to load

    options = f"--seed {seed} --groups {groups} -n {n}"
    if way is Way.COLUMNS:
        options += " --by-columns"
    for_pupils = yield from pdf(sheets, options, is_key=False)
    for_teacher = yield from pdf(sheets, options, is_key=True)
    save({out: for_pupils, key: for_teacher}, force)
    return (
        message("Saved the sheets in {path} and the key in {key}.", path=out, key=key),
        message("To make the same sheets again, use: {options}", options=options),
    )
