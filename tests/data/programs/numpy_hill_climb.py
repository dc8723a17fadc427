# right n=8 solutions=1
import random
import numpy as np
random.seed(3)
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
        options = around(field)
        field = min(options, key=cost) if random.random() < 0.8 else random.choice(options)
    for line in field:
        print(*line)
start = np.zeros((8, 8), dtype=int)
for x in range(8):
    start[random.randrange(8), x] = 1
climb(start)
