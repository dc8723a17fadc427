"""What must happen before Pygame Zero is imported, since importing it opens a window.

Importing this module does it.
"""

import os

from hetmany.common.libraries import require_at_start

SDL_SETTINGS = {
    # At 125-150% scaling Windows would stretch and blur the window. It must be told before the
    # first window opens, which under the `pgzrun` command has already happened.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_CENTERED": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # stay on the projector while the laptop is used
    "SDL_AUDIODRIVER": "dummy",  # we make no sound, so need no sound card
    "SDL_XINPUT_ENABLED": "0",  # we use no gamepad, and under Wine that library may crash
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

for variable, value in SDL_SETTINGS.items():
    os.environ.setdefault(variable, value)
require_at_start("pgzero", "pygame")
