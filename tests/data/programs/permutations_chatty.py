# right n=5 solutions=10
from itertools import permutations
N = 5
for p in permutations(range(N)):
    dobra = all(abs(p[i] - p[j]) != j - i for j in range(N) for i in range(j))
    print(p, "TAK" if dobra else "NIE")
