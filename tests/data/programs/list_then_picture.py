# right n=8 solutions=1 placements=113
def main():
    n = int(input())
    q = [-1 for _ in range(n)]
    if not put(q, 0, n):
        print("NIE")
        return
    grid = [["_"] * n for _ in range(n)]
    for r in range(n):
        grid[r][q[r]] = "H"
    print("+---" * n + "+")
    for row in grid:
        print("| " + " | ".join(row) + " |")
        print("+---" * n + "+")
def put(q, r, n):
    if r >= n:
        return True
    c = 0
    while c < n:
        good = True
        for i in range(r):
            if q[i] == c or q[i] + i == c + r or q[i] - i == c - r:
                good = False
        if good:
            q[r] = c
            if put(q, r + 1, n):
                return True
        c += 1
    q[r] = -1
    return False
main()
