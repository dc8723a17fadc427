# right n=8 solutions=1
N = 8
def wolne(x, w):
    return [k for k in range(N) if all(c != k and abs(c - k) != w - r for r, c in enumerate(x))]
def go(x):
    if len(x) == N:
        return x
    for k in wolne(x, len(x)):
        if all(wolne(x + [k], w) for w in range(len(x) + 1, N)):
            if wynik := go(x + [k]):
                return wynik
print(go([]))
