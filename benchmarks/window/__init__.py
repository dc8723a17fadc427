"""How quickly the window starts and answers, and what it uses.

    python -m benchmarks.window [PART...] [--cpu] [--only WORD]

It runs the real script under the real Pygame Zero loop, on SDL's dummy screen unless
SDL_VIDEODRIVER names another. docs/performance.md explains the figures.
To time another view's keys, add a line to cases.py. The Program tab is in benchmarks/program.py.
"""

import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
