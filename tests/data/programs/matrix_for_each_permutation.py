# right n=5 solutions=10
from itertools import permutations
N = 5
def zbuduj(p):
    m = [[0] * N for _ in range(N)]
    for w, k in enumerate(p):
        m[w][k] = 1
    return m
def ok(m):
    for d in range(-N + 1, N):
        if sum(m[i][i + d] for i in range(N) if 0 <= i + d < N) > 1:
            return False
        if sum(m[i][N - 1 - i - d] for i in range(N) if 0 <= i + d < N) > 1:
            return False
    return True
ile = 0
for p in permutations(range(N)):
    if ok(zbuduj(p)):
        ile += 1
print("Znaleziono", ile, "z", 120)
