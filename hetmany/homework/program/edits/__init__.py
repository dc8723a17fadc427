"""Small edits to a program, each of which undoes a mistake that pupils often make.

The child process imports this, so it stays light. replay/causes.py has the sentences.
"""

import ast
from collections.abc import Iterator

from hetmany.homework.program.edits.blocks import insertions, rearrangements, reorderings
from hetmany.homework.program.edits.edit import Edit
from hetmany.homework.program.edits.expressions import bold_edits, mild_edits


def edits(tree: ast.Module, is_bold: bool) -> Iterator[Edit]:
    """The mild edits, or the bold ones. Those are many, and so are tried after the others."""
    if is_bold:
        yield from bold_edits(tree)
        yield from reorderings(tree)
        yield from insertions(tree)
    else:
        yield from mild_edits(tree)
        yield from rearrangements(tree)
