"""The window's one changing object. It holds the frozen app, and feeds it keys, clicks and time."""

import gc
import sys
from pathlib import Path

import pygame

from hetmany.actions import (
    Action,
    Ask,
    Copy,
    Notice,
    Paste,
    PointAt,
    Refuse,
    SaveSheets,
    Scroll,
    Tick,
)
from hetmany.common.paths import IMAGES
from hetmany.drawing import painter
from hetmany.drawing.geometry import Point
from hetmany.drawing.shapes import Hotspot, Mouse, Scene
from hetmany.text.language import UserError, _, message, speaking
from hetmany.ui.app import App
from hetmany.ui.bindings import Do
from hetmany.ui.panels.layout import window_size
from hetmany.ui.views.jobs import Chores, Runner, Task
from hetmany.window import clipboard, pgzero_quirks
from hetmany.window.display import Display, Size
from hetmany.window.keyboard import Held, key_name

# Seconds of long work: little before the frame that answers a key, more in the frames after it.
WORK_AFTER_INPUT, WORK_PER_FRAME = 0.003, 0.018
LONGEST_TICK = 0.25  # after a hold-up, playing goes on instead of catching up
WHEEL = {pygame.BUTTON_WHEELUP: Scroll(-3), pygame.BUTTON_WHEELDOWN: Scroll(3)}


class Window:
    icon = bytes(IMAGES / "icon.png")

    def __init__(self, app: App) -> None:
        try:
            self._display = Display(window_size(app.settings))
            pgzero_quirks.adapt(self._before_frame)
        except UserError as error:
            sys.exit(str(error))
        self.app = app
        self._runner = Runner()
        self._chores = Chores()
        self._errands: dict[type, Task] = {}  # one of each kind at a time
        self._time = 0.0
        self._work_allowed = WORK_PER_FRAME
        self._held: Held | None = None
        self._dragged: Hotspot | None = None
        self._scene, self._laid_out = Scene((), 1), (app, (0, 0))  # and for what, at which size
        self._show(app)
        self._warn_of_smaller_cells()
        gc.freeze()  # looking through all the imported libraries for garbage takes two frames

    @property
    def size(self) -> Size:
        return self._display.size

    def scene(self) -> Scene:
        app, size = self._laid_out
        if app is not self.app or size != self.size:
            self._scene = self.app.scene(self.size)
            self._laid_out = self.app, self.size
        return self._scene

    def paint(self, scene: Scene) -> None:
        painter.paint(self._display.surface, scene)

    def action_for(self, key: int, modifiers: int, typed: str) -> Action | None:
        return self.app.action_for(key_name(key, modifiers, typed), typed)

    def key_down(self, key: int, action: Action | None) -> None:
        if action is not None:
            self._held = Held(key, action) if action.repeats else None
            self.do(action)

    def key_up(self, key: int) -> None:
        if self._held and self._held.key == key:
            self._held = None

    def mouse_down(self, pixel: Point, button: int) -> None:
        point = self._in_units(pixel)
        if button in WHEEL:
            self._show(self.app.handle(WHEEL[button]))
        elif button == pygame.BUTTON_LEFT and (
            spot := self.scene().hotspot_at(point, Mouse.CLICK, Mouse.DRAG)
        ):
            self._dragged = spot if spot.trigger is Mouse.DRAG else None
            self.do(spot.action_at(point))

    def mouse_move(self, pixel: Point, is_pressed: bool) -> None:
        point = self._in_units(pixel)
        self._dragged = self._dragged if is_pressed else None
        if self._dragged:
            self._show(self.app.handle(self._dragged.action_at(point)))
        else:
            # One frame can bring many moves, so they all go by the scene last drawn.
            spot = self._scene.hotspot_at(point, Mouse.HOVER)
            self._show(self.app.handle(spot.action_at(point) if spot else PointAt(None)))

    def drop_file(self, name: str) -> None:
        from hetmany.window.errands import opening  # the first frame needs none of that

        self.do(opening(Path(name)))

    def do(self, action: Action) -> None:
        try:
            if isinstance(action, Copy):
                clipboard.copy(action.text)
            elif action is Do.PASTE:
                action = Paste(clipboard.paste())
            elif isinstance(action, Ask | SaveSheets) or action is Do.PICTURE:
                from hetmany.window.errands import errand

                task = errand(action, self.app.search.n, self._display.surface.copy())
                self._errands.setdefault(type(action), task)
                is_dialog = isinstance(action, Ask)
                action = Notice(
                    message("Choose in the dialog.") if is_dialog else message("Saving…")
                )
        except UserError as error:
            action = Refuse(error.reason)
        # A short jump ends here and now, so the next key starts from where it lands.
        self._show(self._runner.advance(self.app.press(action), WORK_AFTER_INPUT))
        self._work_allowed = 0

    def _before_frame(self, now: float) -> bool:
        """Let time pass, and say whether that has changed anything."""
        seconds, self._time, before = min(now - self._time, LONGEST_TICK), now, self.app
        self._collect_news()
        if not (self._held or self._runner.is_busy or before.is_moving()):
            return self.app is not before
        if self._held:
            self._held, repeats = self._held.after(seconds)
            if repeats:
                self.do(self._held.action)
        app = self.app.handle(Tick(seconds)) if self.app.is_moving() else self.app
        self._show(self._runner.advance(app, self._work_allowed))
        self._work_allowed = WORK_PER_FRAME
        return self.app is not before

    def _collect_news(self) -> None:
        with speaking(self.app.language):
            for news in self._chores.news(self.app.chores()):
                self._show(self.app.told(news))
            for kind, errand in list(self._errands.items()):
                if isinstance(result := next(errand), Action):
                    del self._errands[kind]
                    self.do(result)

    def _show(self, app: App) -> None:
        self.app = app
        self._runner.take_on(app.job())
        classic_side = app.search.n * app.settings.cell if app.is_classic else None
        self._display.show(app.title(), app.is_full_screen, classic_side)

    def _warn_of_smaller_cells(self) -> None:
        board, (n, cell, _keys) = self.scene().board, self.app.settings
        if self.app.view is self.app.search and board and board.n == n and board.cell < cell:
            text = _("With N = {n} this screen has room only for CELL = {cell}.")
            print(text.format(n=n, cell=board.cell), file=sys.stderr)

    def _in_units(self, pixel: Point) -> Point:
        return pixel[0] / self._scene.scale, pixel[1] / self._scene.scale
