# wrong_solution n=6
from itertools import permutations
N = 6
for p in permutations(range(N)):
    if len({p[i] + i for i in range(N)}) == N:
        print(p)  # <-
