# right n=6 solutions=4 placements=152
def solve(n):
    cols, up, down = set(), set(), set()
    board = [["."] * n for _ in range(n)]
    result = []
    def back(r):
        if r == n:
            result.append(["".join(row) for row in board])
            return
        for c in range(n):
            if c in cols or r + c in up or r - c in down:
                continue
            cols.add(c); up.add(r + c); down.add(r - c)
            board[r][c] = "Q"
            back(r + 1)
            cols.remove(c); up.remove(r + c); down.remove(r - c)
            board[r][c] = "."
    back(0)
    return result
print(solve(6))
