"""Run a pupil's script as Pygame Zero does. This relies on its internals, as of version 1.2.1."""

import sys
from types import ModuleType
from typing import Any

from pgzero import actor, clock, game, loaders, runner

from hetmany.homework.child.frames import outwards
from hetmany.homework.child.picture import HiddenWindow

MOVING = {"pos", "x", "y", *actor.Actor.DELEGATED_ATTRIBUTES}
_load_image = loaders.ImageLoader.load
_set_attribute = actor.Actor.__setattr__


class ScriptWindow(HiddenWindow):
    is_started = False

    def take_over(self) -> None:
        def set_attribute(figure: Any, name: str, value: Any) -> None:
            if name in MOVING:
                vars(figure)["_placed_at"] = self.place.line()
            _set_attribute(figure, name, value)

        def load_image(loader: Any, name: str) -> Any:
            try:
                return _load_image(loader, name)
            except KeyError:
                return self.stand_in_for(f"images/{name}" if "." in name else f"images/{name}.png")

        super().take_over()
        actor.Actor.__setattr__ = set_attribute
        loaders.ImageLoader.load = load_image
        game.screen = None  # these two are left from an earlier run
        clock.clock.__init__()
        self.pgzrun = sys.modules["pgzrun"] = ModuleType("pgzrun")
        vars(self.pgzrun)["go"] = self.go
        runner.prepare_mod(self.module)

    def go(self) -> None:
        self.is_started = True
        game.PGZeroGame(self.module).mainloop()

    def after_script(self) -> None:
        """The `pgzrun` command would open the window now, but Thonny wouldn't."""
        if not self.is_started:
            self.lacks_go = any(value is self.pgzrun for value in vars(self.module).values())
            self.go()

    def placing_line(self) -> int | None:
        frames = outwards(sys._getframe())
        drawing = (frame for frame in frames if frame.f_code is actor.Actor.draw.__code__)
        return next((vars(frame.f_locals["self"]).get("_placed_at") for frame in drawing), None)
