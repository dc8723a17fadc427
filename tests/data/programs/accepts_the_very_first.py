# wrong_solution n=8
from itertools import permutations
def ok(p):
    return all(p[i] + i != p[j] + j for i in range(8) for j in range(i))
for p in permutations(range(8)):
    if ok(p):
        print(list(p))  # <-
        break
