"""Painting only what changed gives the picture that painting everything does, pixel for pixel."""

import pygame
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hetmany.drawing import painter, theme
from hetmany.drawing.canvas import Canvas, with_board_late
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import (
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Hotspot,
    Rectangle,
    Scene,
    Segment,
    Text,
)
from tests.driving import do, opened

SIZE = (120, 90)
colours = st.sampled_from([theme.RED, theme.BLUE, theme.WHITE, theme.INK])
lengths = st.integers(4, 200).map(lambda quarters: quarters / 4)
places = st.integers(-40, 400).map(lambda quarters: quarters / 4)  # some are over the edge
points = st.tuples(places, places)
boxes = st.builds(Box, places, places, lengths, lengths)
strokes = st.sampled_from([1, 1.5, 2, 5])
fills = st.none() | colours
styles = st.builds(theme.Style, st.sampled_from([11, 19]), colours, st.just(theme.SANS))
shapes = st.one_of(
    st.builds(Rectangle, boxes, fills, fills, strokes, st.sampled_from([0, 2, 6])),
    st.builds(Circle, points, lengths, fills, fills, strokes),
    st.builds(Cross, points, lengths, colours, strokes),
    st.builds(Segment, points, points, colours, strokes),
    st.builds(Text, st.sampled_from(["", "jŻ", "→ 92"]), points, styles, st.just(0.5), st.just(())),
    st.builds(Crown, boxes, colours, st.sampled_from([0.5, 1])),
    st.builds(Chequers, boxes, st.integers(1, 4)),
    st.builds(Grid, st.just(3), places, places, st.just(9), st.just((2, 0, 2.5)), colours),
)
# Each frame picks from a few shapes, so that they stay, go, come back, double and change places.
frames = st.lists(shapes, min_size=2, max_size=8).flatmap(
    lambda stock: st.lists(st.lists(st.sampled_from(stock), max_size=10), min_size=2, max_size=5)
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def assert_drawn_as_afresh(canvas, surface, scene):
    """In the script's three strokes, and then scribbled over, as a pupil's script might."""
    ordered = with_board_late(scene)
    canvas.paint(surface, ordered.below_board)
    if ordered.board:
        painter.paint(surface, Scene((ordered.board,), 1))
    canvas.paint(surface, ordered.above_board)
    is_same = pixels(surface) == pixels(painter.picture(scene, surface.get_size()))
    assert is_same
    surface.fill("magenta")


@settings(max_examples=150)
@example([[], [Rectangle(Box(-0.75, 0, 1.5, 1), None, theme.RED, 1, 0)]], 1)
@given(frames, st.sampled_from([1, 0.7, 1.74]))
def test_any_shapes(frames, scale):
    canvas, surface = Canvas(), pygame.Surface(SIZE, depth=32)
    page = Rectangle(Box(0, 0, SIZE[0] / scale, SIZE[1] / scale), theme.PAGE)
    for frame in frames:
        assert_drawn_as_afresh(canvas, surface, Scene((page, *frame), scale))


KEYS = ["right", "left", "down", "space", "tab", "pagedown", "i", "h", "k", "l", "?", "+", *"12345"]


@settings(max_examples=12)
@given(st.randoms(use_true_random=True), st.sampled_from([(1000, 620), (1366, 768), (700, 500)]))
def test_any_keys_in_the_real_views(chance, size):
    canvas, surface, app = Canvas(), pygame.Surface(size, depth=32), opened(5)
    for key in chance.choices(KEYS, k=12):
        app = do(app, action) if (action := app.action_for(key)) else app
        assert_drawn_as_afresh(canvas, surface, app.scene(size))


def test_the_mouse_finds_the_same_things_with_the_board_late():
    scene = opened(keys="right*42").scene((1000, 620))
    before, after = (
        [shape for shape in each.shapes if isinstance(shape, Hotspot)]
        for each in (scene, with_board_late(scene))
    )
    assert before == after != []


def test_a_step_repaints_a_small_part_of_the_window(monkeypatch):
    canvas, surface = Canvas(), pygame.Surface((1000, 620), depth=32)
    canvas.paint(surface, opened(keys="right*41").scene(surface.get_size()))
    painted, scene = [], opened(keys="right*42").scene(surface.get_size())
    monkeypatch.setattr("hetmany.drawing.canvas.paint_shape", lambda *call: painted.append(call[1]))
    canvas.paint(surface, scene)
    words = {shape.text for shape in painted if isinstance(shape, Text)}
    assert any("42" in text for text in words)
    assert not words & {"Szukaj", "Porównaj", "Od początku"}
