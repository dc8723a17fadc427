# right n=6 solutions=4
from itertools import permutations
def dobra(p):
    for i in range(6):
        for j in range(i + 1, 6):
            if abs(p[i] - p[j]) == j - i:
                return False
    return True
for p in permutations(range(6)):
    if dobra(p):
        print(p)
