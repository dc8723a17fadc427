# right n=5 solutions=1
from itertools import product, combinations
n = 5
proby = 0
for u in product(range(n), repeat=n):
    proby += 1
    if all(u[i] != u[j] and abs(u[i] - u[j]) != j - i for i, j in combinations(range(n), 2)):
        break
print("  " + " ".join(str(i + 1) for i in range(n)))
for k in u:
    print("|" + "|".join(" H " if i == k else "   " for i in range(n)) + "|")
print("prób:", proby)
