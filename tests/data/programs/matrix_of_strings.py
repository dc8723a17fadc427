# right n=6 solutions=4 placements=152
n = 6
rows = ["." * n] * n
def free(r, c):
    return all(rows[i].index("H") not in (c, c - r + i, c + r - i) for i in range(r))
def go(r):
    if r == n:
        print("\n".join(rows) + "\n")
        return
    for c in range(n):
        if free(r, c):
            rows[r] = "." * c + "H" + "." * (n - c - 1)
            go(r + 1)
            rows[r] = "." * n
go(0)
