"""Where the script and its pictures are: atop a checkout, or inside the installed package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE / "script" if (_PACKAGE / "script").is_dir() else _PACKAGE.parent

SCRIPT = _HOME / "hetmany_pygame.py"
IMAGES = _HOME / "images"
FONTS = _PACKAGE / "drawing" / "fonts"
