"""Using the app as a person would, without a window: keys, clicks, and reading the screen."""

import time

from hetmany.actions import Tick
from hetmany.drawing.shapes import LEFT, Mouse, Rectangle, Text
from hetmany.ui.app import App
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.jobs import Chores, settled


def opened(n=8, keys=""):
    return press(settled(App.fresh(n)), keys)


def press(app, keys):
    """Keys by name, with a count after a star: "right*42 tab"."""
    for entry in keys.split():
        key, _star, count = entry.partition("*")
        for _ in range(int(count or 1)):
            app = do(app, app.action_for(key))
    return app


def do(app, action):
    assert action is not None
    return settled(app.press(action))


def wait(app, seconds, frame=1 / 60):
    for _ in range(round(seconds / frame)):
        app = settled(app.handle(Tick(frame))) if app.is_moving() else app
    return app


def shapes(app, kind, size=DEFAULT_SIZE):
    return [shape for shape in app.scene(size).shapes if isinstance(shape, kind)]


def words(app):
    """All the text on screen, with plain spaces."""
    return " ".join(text.text for text in shapes(app, Text)).replace("\u00a0", " ")


def marked_code(app):
    """The code on the line that has the bar at its edge."""
    (bar,) = (shape.box for shape in shapes(app, Rectangle) if shape.box.width == 5)
    beside = (t for t in shapes(app, Text) if t.point[0] > bar.left - 20 and t.align == LEFT)
    (text,) = (text.text for text in beside if bar.top < text.point[1] < bar.bottom)
    return text.strip("• ")


def use_mouse(app, point, *triggers):
    return do(app, app.scene(DEFAULT_SIZE).hotspot_at(point, *triggers).action_at(point))


def click(app, point):
    return use_mouse(app, point, Mouse.CLICK, Mouse.DRAG)


def click_text(app, text):
    return click(app, next(shape.point for shape in shapes(app, Text) if shape.text == text))


def centre_of(app, row, column):
    board = app.scene(DEFAULT_SIZE).board
    return board.left + (column - 0.5) * board.cell, board.top + (row - 0.5) * board.cell


def click_squares(app, *squares):
    for square in squares:
        app = click(app, centre_of(app, *square))
    return app


def on_board(app):
    return list(app.scene(DEFAULT_SIZE).board.columns)


def tended(app, is_done, chores=None):
    """Let the chores run, as the window does between frames, until the app is as wanted."""
    chores, deadline = chores or Chores(), time.monotonic() + 60
    while not is_done(app):
        assert time.monotonic() < deadline, words(app)
        for news in chores.news(app.chores()):
            app = settled(app.told(news))
        time.sleep(0.002)
    return app
