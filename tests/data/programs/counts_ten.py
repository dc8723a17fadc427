# right n=10
SIZE = 10
def total(placed):
    r = len(placed)
    if r == SIZE:
        return 1
    found = 0
    for c in range(SIZE):
        for earlier in placed:
            if earlier[1] == c or abs(earlier[1] - c) == r - earlier[0]:
                break
        else:
            placed.append((r, c))
            found += total(placed)
            placed.pop()
    return found
print(total([]))
