# skipped n=8 square=5,8 cause=7
spot = [0] * 8
def tally(r):
    if r == 8:
        return 1
    s = 0
    for c in range(1, 8):
        if all(spot[y] != c and abs(spot[y] - c) != r - y for y in range(r)):
            spot[r] = c
            s += tally(r + 1)
            spot[r] = 0
    return s
print(tally(0))
