"""What the modules built on NumPy share. Import them late: NumPy is slow to load.

Every dtype is named, because NumPy 1.x on Windows would choose 32 bits by itself.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[Any]  # unsigned integers, as narrow as the board allows
Indices = NDArray[np.intp]

_TAKE_IS_FAST = np.lib.NumpyVersion(np.__version__) >= "2.0.0"  # in 1.24, four times slower


def gather(source: NDArray[Any], indices: Indices, out: NDArray[Any]) -> None:
    """`out[:] = source[indices]` for flat arrays. Most of the engine's time is spent here."""
    if _TAKE_IS_FAST:
        source.take(indices, out=out, mode="wrap")  # the default mode would copy twice
    else:
        out[:] = source[indices]
