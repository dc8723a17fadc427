# right n=7 solutions=20
N = 7
def licz(x):
    if len(x) == N:
        return 1
    polowa = not x or x == [N // 2]
    kolumny = range((N + 1) // 2) if polowa else range(N)
    return sum(licz(x + [k]) for k in kolumny
               if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)))
print(2 * licz([]))
