"""From shapes to pixels."""

from unittest import mock

import numpy
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.drawing import painter, theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Crown, Picture, Rectangle, Scene, Text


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


def on_grey(*shapes):
    ground = Rectangle(Box(0, 0, 320, 320), theme.GRID)
    return pygame.surfarray.array3d(painter.picture(Scene((ground, *shapes), 1), (320, 320)))


BOXES = st.builds(Box, *[st.integers(-20, 20)] * 2, *[st.integers(20, 300)] * 2)
FILLS = st.sampled_from([None, theme.BLUE])
OUTLINES = st.sampled_from([None, theme.RED])


@settings(max_examples=40)
@given(BOXES, FILLS, OUTLINES, st.integers(1, 5), st.integers(0, 10))
def test_a_rectangle_of_any_size_is_exact_between_its_corners(box, fill, outline, stroke, radius):
    xs, ys = numpy.indices((320, 320))
    from_side = numpy.minimum(xs - box.left, box.right - 1 - xs)
    from_top_or_bottom = numpy.minimum(ys - box.top, box.bottom - 1 - ys)
    depth = numpy.minimum(from_side, from_top_or_bottom)
    expected = numpy.full((320, 320, 3), theme.GRID)
    if fill:
        expected[depth >= 0] = fill
    if outline:
        expected[(depth >= 0) & (depth < stroke)] = outline
    is_corner = (depth >= 0) & (from_side < radius) & (from_top_or_bottom < radius)
    is_right = (on_grey(Rectangle(box, fill, outline, stroke, radius)) == expected).all(axis=2)
    assert (is_right | is_corner).all()


@pytest.mark.parametrize("fill", [None, theme.BLUE])
def test_small_and_large_rectangles_have_the_same_round_corners(fill):
    small, large = (on_grey(Rectangle(Box(0, 0, s, s), fill, theme.RED, 2, 9)) for s in (30, 300))
    assert (small[:15, :15] == large[:15, :15]).all()
    assert (small[15:30, 15:30] == large[285:300, 285:300]).all()
    assert tuple(small[0, 0]) == theme.GRID
    assert tuple(small[3, 3]) != theme.GRID


def test_a_faded_crown_does_not_fade_the_next_one():
    crown = Crown(Box(0, 0, 40, 40), theme.INK)
    before = on_grey(crown)
    assert (on_grey(crown._replace(opacity=0.5)) != before).any()
    assert (on_grey(crown) == before).all()


def test_a_picture_fills_its_box_the_right_way_up_and_is_scaled_once():
    quarters = [theme.RED, theme.GREEN, theme.BLUE, theme.WHITE]
    rows = [quarters[:1] * 20 + quarters[1:2] * 20] * 15 + [
        quarters[2:3] * 20 + quarters[3:] * 20
    ] * 15
    pixels = bytes(part for row in rows for colour in row for part in colour)
    scene = Scene((Picture(Box(5, 10, 40, 20), pixels, (40, 30)),), 2)
    with mock.patch("pygame.transform.smoothscale", wraps=pygame.transform.smoothscale) as scaling:
        for _frame in range(3):
            picture = painter.picture(scene, (100, 70))
    assert scaling.call_count == 1
    for corner, colour in zip([(10, 20), (89, 20), (10, 59), (89, 59)], quarters, strict=True):
        assert picture.get_at(corner)[:3] == pytest.approx(colour, abs=3)
    for outside in [(9, 20), (10, 19), (90, 59), (89, 60)]:
        assert picture.get_at(outside)[:3] == theme.BLACK


def test_a_shrunk_picture_keeps_its_thin_lines():
    stripes = bytes([255] * 3 + [0] * 3) * 20 * 40
    picture = painter.picture(Scene((Picture(Box(0, 0, 10, 10), stripes, (40, 40)),), 1), (10, 10))
    assert picture.get_at((5, 5))[:3] == pytest.approx((127, 127, 127), abs=3)


@pytest.mark.parametrize(("box", "size"), [(Box(0, 0, 4, 4), (0, 0)), (Box(2, 2, -1, 0), (1, 1))])
def test_a_picture_or_a_box_of_no_size_draws_nothing(box, size):
    shape = Picture(box, b"\xff" * 3 * size[0] * size[1], size)
    assert not pygame.surfarray.array3d(painter.picture(Scene((shape,), 1), (4, 4))).any()
