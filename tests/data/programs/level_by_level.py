# right n=6 solutions=4
n = 6
czesciowe = [[]]
for w in range(n):
    czesciowe = [p + [k] for p in czesciowe for k in range(n)
                 if all(c != k and abs(c - k) != w - r for r, c in enumerate(p))]
for p in czesciowe:
    print(p)
