# right n=8 solutions=1 placements=113
N = 8
pole = [[0] * N for _ in range(N)]
def znacz(w, k, ile):
    for i in range(w + 1, N):
        for j in (k, k - (i - w), k + (i - w)):
            if 0 <= j < N:
                pole[i][j] += ile
def go(w):
    if w == N:
        return True
    for k in range(N):
        if pole[w][k] == 0:
            pole[w][k] = -1
            znacz(w, k, 1)
            if go(w + 1):
                return True
            znacz(w, k, -1)
            pole[w][k] = 0
    return False
go(0)
for w in pole:
    print("".join("H" if p < 0 else "." for p in w))
