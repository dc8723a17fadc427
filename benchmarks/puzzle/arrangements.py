"""What a pupil could build in a round."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from hetmany.ui.views.puzzle.arrangement import Arrangement
from hetmany.ui.views.puzzle.rounds import Piece, Pieces, Round

MOST_SLIPS = 3


def every_readable(round: Round) -> Iterator[Pieces]:
    """Each choice and order of its lines, in each nesting that Python's rules of indentation allow.

    A block is one level deeper than its heading: more changes nothing.
    """
    start = Arrangement.shuffled(round)
    given = start.program[: start.fixed]
    return _continued(round, given, (*start.program[start.fixed :], *start.spare))


def _continued(round: Round, program: Pieces, left: Pieces) -> Iterator[Pieces]:
    if program and not program[-1].opens_block:
        yield program
    for piece in left:
        others = tuple(each for each in left if each != piece)
        for indent in _indents(round, program, piece):
            yield from _continued(round, (*program, Piece(piece.text, indent)), others)


def _indents(round: Round, program: Pieces, piece: Piece) -> list[int]:
    """Those at which this line can come next. Only a heading stands outside the functions."""
    last = program[-1].indent if program else 0
    is_first_in_block = bool(program) and program[-1].opens_block
    indents = [last + 1] if is_first_in_block else range(last + 1)
    deepest = round.topic.deepest_indent
    return [each for each in indents if each <= deepest and (each or piece.is_heading)]


def every_order(round: Round) -> Iterator[Pieces]:
    """Each choice and order of its lines, with the indents that they come with."""
    start = Arrangement.shuffled(round)
    loose = (*start.program[start.fixed :], *start.spare)
    for length in range(1, len(loose) + 1):
        for chosen in permutations(loose, length):
            yield (*start.program[: start.fixed], *chosen)


def near_miss(round: Round, lots: Random) -> Pieces:
    """An answer after a few of the changes that the window allows."""
    start = Arrangement.shuffled(round)
    answer = lots.choice(round.topic.answers)
    texts = {piece.text for piece in answer}
    spare = tuple(piece for piece in start.spare if piece.text not in texts)
    changed = replace(start, program=answer, spare=spare)
    for _slip in range(lots.randint(1, MOST_SLIPS)):
        changed = _changed(replace(changed, chosen=lots.choice(changed.movable)), lots)
    return changed.program


def _changed(arrangement: Arrangement, lots: Random) -> Arrangement:
    """With the chosen line moved or indented, or else in the place of the line that it is like."""
    twins = {mistake: line for line, mistake in arrangement.round.topic.look_alikes}
    twin = twins.get(arrangement.chosen)
    if twin and arrangement.piece in arrangement.spare:
        right = replace(arrangement, chosen=twin)
        swapped = arrangement.moved_to(right.row).indented_to(right.piece.indent)
        return replace(swapped, chosen=twin).moved_to(len(swapped.rows))
    if arrangement.can_indent and lots.random() < 0.5:
        return arrangement.indented_to(arrangement.piece.indent + lots.choice((-2, -1, 1)))
    return arrangement.moved_to(lots.randint(0, len(arrangement.program)))
