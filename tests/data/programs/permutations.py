# right n=8 solutions=92
from itertools import permutations
def dobra(p):
    for i in range(8):
        for j in range(i + 1, 8):
            if abs(p[i] - p[j]) == j - i:
                return False
    return True
for p in permutations(range(8)):
    if dobra(p):
        print(p)
