"""From shapes to pixels."""

import pygame

from hetmany.drawing import painter, theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Scene, Text


def test_a_run_changes_the_colour_of_its_letters_and_moves_none():
    plain = Text("if HHH else", (0, 0), theme.CODE)
    coloured = plain._replace(runs=((3, 6, theme.RED), (7, 99, theme.BLUE)))
    before, after = (painter.typeset(text, 2)[0] for text in (plain, coloured))
    opacity = pygame.surfarray.array_alpha(after)
    assert (opacity == pygame.surfarray.array_alpha(before)).all()
    width = after.get_width() / len(plain.text)
    seen = {
        (int(x / width), after.get_at((x, y))[:3])
        for x, y in zip(*(opacity > 200).nonzero(), strict=True)
    }
    expected = {theme.INK: (0, 1), theme.RED: (3, 4, 5), theme.BLUE: (7, 8, 9, 10)}
    assert seen == {(place, colour) for colour, places in expected.items() for place in places}


def test_a_rectangle_over_the_edge_is_cut_and_not_slid_into_sight():
    picture = painter.picture(Scene((Rectangle(Box(-3, 0, 5, 1), theme.RED),), 1), (6, 1))
    assert [x for x in range(6) if picture.get_at((x, 0))[:3] == theme.RED] == [0, 1]
