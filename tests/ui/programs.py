"""Pupils' programs, dropped on the window and confirmed."""

from functools import cache

from hetmany.actions import OfferProgram, Paste
from tests.driving import do, opened, press
from tests.oracles import DATA


def dropped(name):
    (path,) = (DATA / "programs").rglob(f"{name}.py")
    return do(opened(), OfferProgram(path))


@cache
def replayed(name):
    return press(dropped(name), "enter")


@cache
def bundled():
    return opened(keys="6 p")


def pasted(text):
    return press(do(opened(keys="6"), Paste(text)), "enter")


def debugger_of(app):
    return app.view.shown.debugger
