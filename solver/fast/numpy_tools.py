"""What the modules built on NumPy share. Import them late: NumPy is slow to load.

Every dtype is named, because NumPy 1.x on Windows would choose 32 bits by itself.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[Any]  # unsigned integers, as narrow as the board allows
Indices = NDArray[np.intp]

_TAKE_IS_FAST = np.lib.NumpyVersion(np.__version__) >= "2.0.0"  # in 1.24, four times slower


def picked(source: NDArray[Any], indices: Indices) -> NDArray[Any]:
    """`source[..., indices]`, only faster. Picking items is what the engine mostly does."""
    if _TAKE_IS_FAST:
        return source.take(indices, axis=-1, mode="wrap")
    return source[indices] if source.ndim == 1 else np.array([row[indices] for row in source])


def pick_into(target: NDArray[Any], source: NDArray[Any], indices: Indices) -> None:
    """`target[:] = source[indices]`, only faster."""
    if _TAKE_IS_FAST:
        source.take(indices, out=target, mode="wrap")  # the default mode would copy twice
    else:
        target[:] = source[indices]
