# attacked n=6
def go(cols, n):
    if len(cols) == n:
        return cols
    for c in range(n):
        if c not in cols and all(c - d != len(cols) - r for r, d in enumerate(cols)):
            got = go(cols + [c], n)
            if got:
                return got
print(go([], 5))
