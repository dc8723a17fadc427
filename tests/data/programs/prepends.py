# right n=6 solutions=4
def queens(k, n):
    if k == 0:
        return [[]]
    return [[c] + rest for rest in queens(k - 1, n) for c in range(1, n + 1)
            if all(c != q and abs(c - q) != d + 1 for d, q in enumerate(rest))]
for s in queens(6, 6):
    print(s)
