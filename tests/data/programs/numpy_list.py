# right n=6 solutions=4 placements=152
import numpy as np
n = 6
h = np.full(n, -1)
def go(w):
    if w == n:
        print(h + 1)
        return
    for k in range(n):
        if not np.any((h[:w] == k) | (np.abs(h[:w] - k) == w - np.arange(w))):
            h[w] = k
            go(w + 1)
go(0)
