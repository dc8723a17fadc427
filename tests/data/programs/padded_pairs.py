# right n=8
SIZE = 8
EMPTY = (-1, -1)
spots = [EMPTY] * SIZE
def clear(square):
    for other in spots:
        if other == EMPTY:
            break
        if other[1] == square[1] or abs(other[1] - square[1]) == square[0] - other[0]:
            return False
    return True
def visit(square):
    r = square[0]
    if r == SIZE:
        print(spots)
        return True
    if not clear(square):
        return False
    spots[r] = square
    for c in range(SIZE):
        if visit((r + 1, c)):
            return True
    spots[r] = EMPTY
    return False
visit((0, 0))
