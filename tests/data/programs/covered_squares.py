# right n=8
import copy
def ways(covered, r):
    if r == 8:
        return 1
    s = 0
    for c in range(8):
        if not covered[r][c]:
            after = copy.deepcopy(covered)
            for y in range(8):
                for x in range(8):
                    if y == r or x == c or abs(y - r) == abs(x - c):
                        after[y][x] = True
            s += ways(after, r + 1)
    return s
print(ways([[False] * 8 for _ in range(8)], 0))
