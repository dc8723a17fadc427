"""Hetmany: watch backtracking solve the eight queens problem.

Start it with:  pgzrun hetmany_pygame.py

Keep this file pure ASCII: pgzrun reads it in the computer's own encoding.
"""

from hetmany.window import prepare  # this comes first, since pgzrun opens a window at once

import pgzrun
from pgzero.actor import Actor
from pgzero.constants import keys, mouse
from pgzero.screen import Screen

import solver
from hetmany.drawing.shapes import Grid
from hetmany.window.launch import first_app
from hetmany.window.pgzero_quirks import forbid_second_start, scale_actor
from hetmany.window.window import Window

N = 8  # the board has N rows and N columns
CELL = 50  # the side of one cell, in pixels
KEYS = {  # each function takes a step of the search and finds another one
    keys.RIGHT: solver.forward,
    keys.LEFT: solver.back,
    keys.SPACE: solver.next_solution,
}

window = Window(first_app(N, CELL, KEYS))  # holds the search, and draws all around the board
screen: Screen  # Pygame Zero fills this in

WIDTH, HEIGHT = window.size
TITLE = window.app.title()
ICON = window.icon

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
        scale_actor(queen, int(board.cell))  # a larger window has larger cells
        queen.x = board.left + column * board.cell - board.cell / 2
        queen.y = board.top + row * board.cell - board.cell / 2
        queen.draw()


def on_key_down(key: keys, mod: int, unicode: str) -> None:
    """The window looks the key up in KEYS, and then in hetmany/bindings.py."""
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
