# right n=8 solutions=1 placements=113
LITERY = "ABCDEFGH"
LIMIT = 20
def go(x):
    if len(x) == len(LITERY):
        return x
    for k, _ in enumerate(LITERY):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
            r = go(x + [k])
            if r:
                return r
print("=" * LIMIT)
print([LITERY[k] + str(w + 1) for w, k in enumerate(go([]))])
