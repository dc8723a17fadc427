# right n=6 solutions=4 placements=152
def total(n):
    cols, up, down = set(), set(), set()
    def go(r):
        if r == n:
            return 1
        found = 0
        for c in range(n):
            if c not in cols and r + c not in up and r - c not in down:
                cols.add(c); up.add(r + c); down.add(r - c)
                found += go(r + 1)
                cols.remove(c); up.remove(r + c); down.remove(r - c)
        return found
    return go(0)
print(total(6))
