# right n=4 solutions=2
N = 4
def go(pole, h):
    if len(h) == N:
        print(h)
        return
    if pole == N * N:
        return
    w, k = divmod(pole, N)
    if all(w != a and k != b and abs(w - a) != abs(k - b) for a, b in h):
        go(pole + 1, h + [[w, k]])
    go(pole + 1, h)
go(0, [])
