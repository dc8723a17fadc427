# right n=6 solutions=4 placements=152
import numpy as np
N = 6
b = np.zeros((N, N), dtype=int)
def go(r):
    if r == N:
        print(b)
        return
    for c in np.arange(N):
        if not (b[:, c].any() or b.diagonal(c - r).any() or np.fliplr(b).diagonal(N - 1 - c - r).any()):
            b[r, c] = 1
            go(r + 1)
            b[r][c] = 0
go(0)
