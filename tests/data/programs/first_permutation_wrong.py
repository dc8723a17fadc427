# wrong_solution n=8
from itertools import permutations
def ok(p):
    return all(p[i] - p[j] != i - j for i in range(8) for j in range(i))
for p in permutations(range(1, 9)):
    if ok(p):
        print("Rozwiązanie:", p)  # <-
        break
