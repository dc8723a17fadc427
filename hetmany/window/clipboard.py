"""Text on the clipboard, in pygame and in pygame-ce, on X11 and on Windows."""

import pygame.scrap

from hetmany.text.language import UserError, message

UNICODE_TEXT = "text/plain;charset=utf-8"
UNREACHABLE = message("The clipboard can't be reached.")


def copy(text: str) -> None:
    """Put text on the clipboard. Raises UserError if that can't be reached."""
    try:
        if hasattr(pygame.scrap, "put_text"):
            pygame.scrap.put_text(text)
        else:
            pygame.scrap.init()
            data = f"{text}\0".encode("utf-16-le") if _is_windows() else text.encode()
            pygame.scrap.put(UNICODE_TEXT, data)
    except pygame.error as error:
        raise UserError(UNREACHABLE) from error


def paste() -> str:
    """The clipboard's text. Raises UserError if there is none."""
    try:
        text: str = pygame.scrap.get_text() if hasattr(pygame.scrap, "get_text") else _get_text()
    except pygame.error as error:
        raise UserError(UNREACHABLE) from error
    if not text.strip():
        raise UserError("There is no text on the clipboard.")
    return text


def _get_text() -> str:
    """What pygame-ce's get_text gives, for pygame. The system fixes each type's encoding."""
    pygame.scrap.init()
    data = pygame.scrap.get(UNICODE_TEXT)
    encoding = "utf-16-le" if _is_windows() else "utf-8"  # on Windows, despite the type's name
    if not data:  # from a program that offers only plain text
        data = pygame.scrap.get(pygame.SCRAP_TEXT) or b""
        encoding = "ascii"
    return data.decode(encoding, "replace").partition("\0")[0]


def _is_windows() -> bool:
    return pygame.display.get_driver() == "windows"
