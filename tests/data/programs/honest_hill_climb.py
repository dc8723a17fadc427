# unsure
import random
import numpy as np
random.seed(1)
def cost(m):
    lines = [m.sum(axis=1)] + [np.array([np.trace(v, d) for d in range(-7, 8)]) for v in (m, m[::-1])]
    return sum(int((s * (s - 1)).sum()) for s in lines)
def around(m):
    result = []
    for x in range(8):
        for y in range(8):
            if not m[y, x]:
                other = np.copy(m)
                other[m[:, x].argmax(), x] = 0
                other[y, x] = 1
                result.append(other)
    return result
def climb(field):
    while cost(field):
        best = min(around(field), key=cost)
        if cost(best) >= cost(field):
            print("Stuck on a hilltop, giving up")
            return
        field = best
        for line in field:
            print(*line)
        print("attacks:", cost(field) // 2)
start = np.zeros((8, 8), dtype=int)
for x in range(8):
    start[random.randrange(8), x] = 1
climb(start)
