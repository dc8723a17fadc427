# wrong_solution n=6 cause=9
n = 6
grid = [[0] * n for _ in range(n)]
def danger(r, c):
    for y in range(r):
        x = grid[y].index(1)
        if x == c or abs(x - c) == r - y:
            return True
    return True
def put(r):
    if r == n:
        return True
    for c in range(n):
        if not danger(r, c):
            grid[r][c] = 1
            if put(r + 1):
                return True
            grid[r][c] = 0
    return False
put(0)
for line in grid:
    print(line)
