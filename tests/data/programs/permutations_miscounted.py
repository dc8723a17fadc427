# wrong_solution n=6
from itertools import permutations
N = 6
ile = 0
for p in permutations(range(N)):
    if all(abs(p[i] - p[i + 1]) != 1 for i in range(N - 1)):
        ile += 1
print(ile)  # <-
