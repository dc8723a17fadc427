# right n=8 solutions=1 placements=113
queens = set()
def solve(col):
    if col == 8:
        return True
    for row in range(8):
        if all(r != row and abs(r - row) != col - c for r, c in queens):
            queens.add((row, col))
            if solve(col + 1):
                return True
            queens.discard((row, col))
    return False
solve(0)
print(" ".join("abcdefgh"[c] + str(r + 1) for r, c in sorted(queens)))
