# right n=8 solutions=1 placements=113
def queens(n, placed=()):
    if len(placed) == n:
        yield placed
    for c in range(1, n + 1):
        if all(c != q and abs(c - q) != len(placed) - r for r, q in enumerate(placed)):
            yield from queens(n, (*placed, c))
print(next(queens(8)))
