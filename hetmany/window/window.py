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
    SaveHandout,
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
from hetmany.ui.views.jobs import Chores, ErrandDone, Job, Runner
from hetmany.window import clipboard, pgzero_quirks
from hetmany.window.display import Display, Size
from hetmany.window.keyboard import Held, key_name

WORK_AFTER_INPUT = 0.003  # seconds of long work before the frame that answers a key
WORK_PER_FRAME = 0.018  # and in each of the frames after it
LONGEST_TICK = 0.25  # after a hold-up, playing goes on instead of catching up
OBJECTS_BETWEEN_COLLECTIONS = 20_000  # several scenes' worth
WHEEL = {pygame.BUTTON_WHEELUP: Scroll(-3), pygame.BUTTON_WHEELDOWN: Scroll(3)}


class Window:
    icon = bytes(IMAGES / "icon.png")

    def __init__(self, app: App) -> None:
        try:
            self._display = Display(window_size(app.settings))
            pgzero_quirks.adapt(self._before_frame, self._after_closing)
        except UserError as error:
            sys.exit(str(error))
        self.app = app
        self._runner = Runner()
        self._chores = Chores()
        self._time = 0.0
        self._work_allowed = WORK_PER_FRAME
        self._held: Held | None = None
        self._dragged: Hotspot | None = None
        self._dropped: list[Path] = []
        self._scene = Scene((), 1)
        self._scene_made_for = (app, (0, 0))  # which app, at which size
        self._show(app)
        self._warn_of_smaller_cells()
        _keep_garbage_collection_short()

    @property
    def size(self) -> Size:
        return self._display.size

    def scene(self) -> Scene:
        """What the window shows now, laid out again only if something has changed."""
        app, size = self._scene_made_for
        if app is not self.app or size != self.size:
            self._scene = self.app.scene(self.size)
            self._scene_made_for = (self.app, self.size)
        return self._scene

    def paint(self, scene: Scene) -> None:
        painter.paint(self._display.surface, scene)

    def action_for(self, key: int, modifiers: int, typed: str) -> Action | None:
        self._open_dropped()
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
        elif button == pygame.BUTTON_LEFT:
            spot = self.scene().hotspot_at(point, Mouse.CLICK, Mouse.DRAG)
            if spot:
                self._dragged = spot if spot.trigger is Mouse.DRAG else None
                self.do(spot.action_at(point))

    def mouse_move(self, pixel: Point, is_pressed: bool) -> None:
        point = self._in_units(pixel)
        if not is_pressed:
            self._dragged = None
        if self._dragged:
            self._show(self.app.handle(self._dragged.action_at(point)))
        else:
            # One frame can bring many moves, so they all go by the scene last drawn.
            spot = self._scene.hotspot_at(point, Mouse.HOVER)
            self._show(self.app.handle(spot.action_at(point) if spot else PointAt(None)))

    def drop_file(self, name: str) -> None:
        """Note a dropped file. Those that are dropped together all come within one frame."""
        self._dropped.append(Path(name))

    def _open_dropped(self) -> None:
        if self._dropped:
            from hetmany.window.opening import opening  # the first frame needs none of that

            paths = self._dropped
            self._dropped = []
            self.do(opening(*paths))

    def do(self, action: Action) -> None:
        """Take an action of the user's."""
        try:
            action = self._do_outside(action)
        except UserError as error:
            action = Refuse(error.reason)
        # A short jump ends here and now, so the next key starts from where it lands.
        self._show(self._runner.advance(self.app.press(action), WORK_AFTER_INPUT))
        self._work_allowed = 0

    def _do_outside(self, action: Action) -> Action:
        """Do the part of an action that the app can't, and return what the app is to be told."""
        if isinstance(action, Copy):
            with speaking(self.app.language):
                clipboard.copy(str(action.text))
        elif action is Do.PASTE:
            return Paste(clipboard.paste())
        elif isinstance(action, Ask | SaveHandout) or action is Do.PICTURE:
            return self._start_errand(action)
        return action

    def _start_errand(self, action: Action) -> Notice:
        """Start a dialog or a save, and return what the window says meanwhile."""
        from hetmany.window import errands  # the first frame needs none of that

        if isinstance(action, Ask):
            self._chores.start_errand(Job(errands.asking, (action.for_folder,)))
            return Notice(message("Choose in the dialog."))
        if isinstance(action, SaveHandout):
            arguments = (action.handout, action.groups, self.app.search.n)
            job = Job(errands.saving_handout, arguments, must_finish=True)
        else:
            job = Job(errands.saving_picture, (self._display.surface.copy(),), must_finish=True)
        if not self._chores.start_errand(job):
            return Notice(message("The previous file is still being saved. Try again in a moment."))
        return Notice(message("Saving…"))

    def _before_frame(self, now: float) -> bool:
        """Let time pass, and say whether that has changed anything."""
        before = self.app
        seconds = min(now - self._time, LONGEST_TICK)
        self._time = now
        self._open_dropped()
        self._collect_news()
        if self._held or self._runner.is_busy or before.is_moving():
            self._repeat_held_key(seconds)
            app = self.app.handle(Tick(seconds)) if self.app.is_moving() else self.app
            self._show(self._runner.advance(app, self._work_allowed))
            self._work_allowed = WORK_PER_FRAME
        return self.app is not before

    def _repeat_held_key(self, seconds: float) -> None:
        if self._held:
            self._held, repeats = self._held.after(seconds)
            if repeats:
                self.do(self._held.action)

    def _collect_news(self) -> None:
        with speaking(self.app.language):
            for news in self._chores.news(self.app.chores()):
                if isinstance(news, ErrandDone):
                    self.do(news.action)
                else:
                    self._show(self.app.told(news))

    def _after_closing(self) -> None:
        """Let what is being saved reach the disk before the program ends."""
        with speaking(self.app.language):
            self._chores.close(self.app.chores())

    def _show(self, app: App) -> None:
        """Make this the app, and bring the job, the title and the window's form into line."""
        self.app = app
        self._runner.take_on(app.job())
        classic_side = app.search.n * app.settings.cell if app.is_classic else None
        self._display.show(app.title(), app.is_full_screen, classic_side)

    def _warn_of_smaller_cells(self) -> None:
        board = self.scene().board
        n, cell, _keys = self.app.settings
        if self.app.view is self.app.search and board and board.n == n and board.cell < cell:
            text = _("With N = {n} this screen has room only for CELL = {cell}.")
            print(text.format(n=n, cell=board.cell), file=sys.stderr)

    def _in_units(self, pixel: Point) -> Point:
        return pixel[0] / self._scene.scale, pixel[1] / self._scene.scale


def _keep_garbage_collection_short() -> None:
    """Stop Python's search for circular garbage from holding up frames. Scenes have no circles."""
    gc.freeze()  # looking through all the imported libraries takes two frames
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
