# right n=6 solutions=4
N = 6
unikalne = set()
def obroty(p):
    for _ in range(4):
        p = tuple(N - 1 - p.index(i) for i in range(N))
        yield p
        yield p[::-1]
def go(p):
    if len(p) == N:
        unikalne.add(min(obroty(p)))
    for k in range(N):
        if all(abs(c - k) not in (0, len(p) - r) for r, c in enumerate(p)):
            go(p + (k,))
go(())
print("Podstawowych:", len(unikalne))
