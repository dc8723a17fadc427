# right n=4 solutions=2
from itertools import combinations
N = 4
pola = [(w, k) for w in range(N) for k in range(N)]
for wybor in combinations(pola, N):
    if all(a != c and b != d and abs(a - c) != abs(b - d) for (a, b), (c, d) in combinations(wybor, 2)):
        print(wybor)
