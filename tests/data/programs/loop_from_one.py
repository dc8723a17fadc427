# skipped n=8 cause=10
n = 8
where = [None] * n
def fits(r, c):
    return all(where[y] != c and abs(where[y] - c) != r - y for y in range(r))
def below(r):
    if r == n:
        print(where)
        return
    for c in range(1, n):
        if fits(r, c):
            where[r] = c
            below(r + 1)
for c in range(n):
    where[0] = c
    below(1)
