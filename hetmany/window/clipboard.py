"""Text on the clipboard, in pygame and in pygame-ce, on X11 and on Windows."""

import pygame.scrap

from hetmany.language import UserError, message

UTF_8 = "text/plain;charset=utf-8"


def copy(text: str) -> None:
    try:
        if hasattr(pygame.scrap, "put_text"):
            pygame.scrap.put_text(text)
        else:
            pygame.scrap.init()
            pygame.scrap.put(_plain_text(), text.encode())
    except pygame.error as error:
        raise UserError(message("The clipboard can't be reached.")) from error


def paste() -> str:
    try:
        if hasattr(pygame.scrap, "get_text"):
            text: str = pygame.scrap.get_text()
        else:
            pygame.scrap.init()
            # On Windows, pygame hands over this type in UTF-16, despite its name.
            data = pygame.scrap.get(UTF_8) or b""
            text = data.decode("utf-16-le" if _is_windows() else "utf-8", "replace").rstrip("\0")
    except pygame.error as error:
        raise UserError(message("The clipboard can't be reached.")) from error
    if not text.strip():
        raise UserError(message("There is no text on the clipboard."))
    return text


def _is_windows() -> bool:
    return pygame.display.get_driver() == "windows"


def _plain_text() -> str:
    return pygame.SCRAP_TEXT if _is_windows() else UTF_8
