"""Hetmany: watch backtracking solve the eight queens problem.

Start it with:  pgzrun hetmany_pygame.py

Keep this file pure ASCII: pgzrun reads it in the computer's own encoding.
"""

import os

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # we make no sound, so need no sound card

import pgzrun
from pgzero.actor import Actor
from pgzero.constants import keymods, keys, mouse
from pgzero.screen import Screen

import solver
from hetmany.actions import Do
from hetmany.drawing.shapes import Grid
from hetmany.window.launch import first_app
from hetmany.window.pgzero_quirks import forbid_second_start, scale_actor
from hetmany.window.window import Window

window = Window(first_app())  # holds the search, and draws everything around the board
screen: Screen  # Pygame Zero fills this in

WIDTH, HEIGHT = window.size
TITLE = window.app.title()
ICON = window.icon
CELL = 50  # the size of queen.png, and of a cell of the 8 x 8 board

queens = [Actor("queen.png") for row in range(solver.MAX_N)]


def draw() -> None:
    scene = window.scene()
    window.paint(scene.below_board)
    if scene.board:
        draw_grid(scene.board)
        draw_queens(scene.board)
    window.paint(scene.above_board)


def draw_grid(board: Grid) -> None:
    side = board.n * board.cell
    for line in range(board.n + 1):
        x = board.left + line * board.cell
        y = board.top + line * board.cell
        screen.draw.line((x, board.top), (x, board.top + side), board.colour)
        screen.draw.line((board.left, y), (board.left + side, y), board.colour)


def draw_queens(board: Grid) -> None:
    """board.columns is the solver's list, such as [1, 5, 8]: one column for each row."""
    for row, column in enumerate(board.columns, start=1):
        if column == 0:  # an empty row
            continue
        queen = queens[row - 1]
        if board.cell == CELL:
            queen.image = "queen.png"
        else:
            scale_actor(queen, int(board.cell))
        queen.x = board.left + column * board.cell - board.cell / 2
        queen.y = board.top + row * board.cell - board.cell / 2
        queen.draw()


def on_key_down(key: keys, mod: int, unicode: str) -> None:
    if window.shows_search and key == keys.RIGHT:
        window.key_down(key, Do.FORWARD)
    elif window.shows_search and key == keys.LEFT:
        window.key_down(key, Do.BACK)
    elif window.shows_search and key == keys.SPACE and not mod & keymods.SHIFT:
        window.key_down(key, Do.NEXT_SOLUTION)
    else:  # every key of every view is in hetmany/ui/bindings.py
        window.key_down(key, window.action_for(key, mod, unicode))


def on_key_up(key: keys) -> None:
    window.key_up(key)


def on_mouse_down(pos: tuple[int, int], button: mouse) -> None:
    window.mouse_down(pos, button)


def on_mouse_move(pos: tuple[int, int], buttons: set[mouse]) -> None:
    window.mouse_move(pos, mouse.LEFT in buttons)


def on_drop_file(file: str) -> None:
    window.drop_file(file)


def on_window_change() -> None:
    """Nothing to do: Pygame Zero draws again after any event that has a handler."""


pgzrun.go()  # so that `python hetmany_pygame.py`, IDLE and Thonny work too
forbid_second_start()
