# right n=6
import copy
def ways(covered, r):
    if r == 6:
        return 1
    s = 0
    for c in range(6):
        if not covered[r][c]:
            after = copy.deepcopy(covered)
            for y in range(6):
                for x in range(6):
                    if y == r or x == c or abs(y - r) == abs(x - c):
                        after[y][x] = True
            s += ways(after, r + 1)
    return s
print(ways([[False] * 6 for _ in range(6)], 0))
