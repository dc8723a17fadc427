# right n=7 solutions=40
def licz(n, x):
    if len(x) == n:
        return 1
    ile = 0
    for k in range(n):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)
            ile += licz(n, x)
            x.pop()
    return ile
for n in range(1, 8):
    print(n, licz(n, []) or "brak rozwiązań")
