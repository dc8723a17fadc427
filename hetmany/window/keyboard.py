"""From a key event to the name that hetmany/bindings.py uses, and the repeating of held keys."""

from dataclasses import dataclass, replace

import pygame

REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.05  # seconds

# These sit on different keys in different layouts, so they go by what they type.
_TYPED = {"+", "=", "-", "?", "[", "]", "."}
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
    "space": (pygame.K_SPACE,),
    "tab": (pygame.K_TAB,),
    "escape": (pygame.K_ESCAPE,),
    "backspace": (pygame.K_BACKSPACE,),
    "delete": (pygame.K_DELETE,),
    "f1": (pygame.K_F1,),
    "f5": (pygame.K_F5,),
    "f11": (pygame.K_F11,),
}
_NAME_OF = {key: name for name, keys in _NAMES.items() for key in keys}
_SHIFTED = {"space", "up", "down"}  # with any other key, Shift changes nothing
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE | pygame.KMOD_GUI  # AltGr+L types "ł", and is no shortcut


def key_name(key: int, modifiers: int, typed: str) -> str:
    """Empty for a key that has no name here."""
    if typed in _TYPED:
        return typed
    name = _NAME_OF.get(key) or (chr(key) if key < 128 and chr(key).isalnum() else "")
    if not name or modifiers & _ALT:
        return ""
    if modifiers & pygame.KMOD_CTRL:
        return f"ctrl+{name}"
    return f"shift+{name}" if modifiers & pygame.KMOD_SHIFT and name in _SHIFTED else name


@dataclass(frozen=True)
class Held:
    """A key that is down. pygame's own repeating would repeat the toggles too."""

    key: int
    wait: float = REPEAT_DELAY

    def after(self, seconds: float) -> tuple["Held", bool]:
        """The key some time later, and whether it repeats now."""
        is_due = seconds >= self.wait
        return replace(self, wait=REPEAT_INTERVAL if is_due else self.wait - seconds), is_due
