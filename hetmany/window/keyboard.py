"""From a key event to the name that the views use, and the repeating of held keys."""

import string
import sys
from typing import NamedTuple

import pygame

from hetmany.actions import Action

REPEAT_DELAY = 0.4  # seconds until a held key first repeats
REPEAT_INTERVAL = 0.05  # and between its repeats

# These sit on different keys in different layouts, so they go by what they type.
_TYPED = {"+", "=", "-", "?", "[", "]", "."}
# Keys that stand for one another. Any other goes by pygame's name for it.
_NAMES = {
    "right": (pygame.K_RIGHT, pygame.K_KP6),
    "left": (pygame.K_LEFT, pygame.K_KP4),
    "up": (pygame.K_UP, pygame.K_KP8),
    "down": (pygame.K_DOWN, pygame.K_KP2),
    "pageup": (pygame.K_PAGEUP, pygame.K_KP9),
    "pagedown": (pygame.K_PAGEDOWN, pygame.K_KP3),
    "home": (pygame.K_HOME, pygame.K_KP7),
    "enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "+": (pygame.K_KP_PLUS,),
    "-": (pygame.K_KP_MINUS,),
    "=": (pygame.K_KP_EQUALS,),
    ".": (pygame.K_KP_PERIOD,),
}
_NAME_OF = {key: name for name, keys in _NAMES.items() for key in keys}
_SHIFTED = {"space", "up", "down"}  # with any other key, Shift changes nothing
_MODIFIER_KEYS = {
    *(pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_RSHIFT),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_MODE, pygame.K_LGUI, pygame.K_RGUI),
    *(pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_SCROLLLOCK),
}
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE | pygame.KMOD_GUI  # AltGr+L types "ł", and is no shortcut

_ASCII = range(1, 128)  # a key's code is that of its character, and 0 if SDL doesn't know it
# What a US keyboard has in each place. SDL numbers the places of A to Z in order.
_US_KEY_AT = {
    **dict(enumerate(map(ord, string.ascii_lowercase), start=pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_SEMICOLON: pygame.K_SEMICOLON,
    pygame.KSCAN_APOSTROPHE: pygame.K_QUOTE,
    pygame.KSCAN_BACKSLASH: pygame.K_BACKSLASH,
    pygame.KSCAN_GRAVE: pygame.K_BACKQUOTE,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}


def latin_key(key: int, scancode: int) -> int:
    """The key itself or, for a letter of another alphabet, the Latin key in the same place."""
    return key if key in _ASCII else _US_KEY_AT.get(scancode, key)


def key_name(key: int, modifiers: int, typed: str) -> str:
    """Such as "right", "f2" or "ctrl+z". Empty for a modifier, and for any key with Alt."""
    if typed in _TYPED:
        return typed
    modifiers = _with_cmd_as_ctrl(modifiers)
    if key in _MODIFIER_KEYS or modifiers & _ALT:
        return ""
    name = _NAME_OF.get(key) or pygame.key.name(key)
    if name and modifiers & pygame.KMOD_CTRL:
        return f"ctrl+{name}"
    if name in _SHIFTED and modifiers & pygame.KMOD_SHIFT:
        return f"shift+{name}"
    return name


def _with_cmd_as_ctrl(modifiers: int) -> int:
    """The modifiers as a PC has them: a Mac's shortcuts use Cmd."""
    if sys.platform == "darwin" and modifiers & pygame.KMOD_GUI:
        return (modifiers & ~pygame.KMOD_GUI) | pygame.KMOD_CTRL
    return modifiers


class Held(NamedTuple):
    """A key that is down. pygame's own repeating would repeat the toggles too."""

    key: int
    action: Action
    wait: float = REPEAT_DELAY

    def after(self, seconds: float) -> tuple["Held", bool]:
        """The key some time later, and whether it repeats now."""
        if seconds >= self.wait:
            return self._replace(wait=REPEAT_INTERVAL), True
        return self._replace(wait=self.wait - seconds), False
