# right n=8 solutions=1 placements=113
N = 8
t = [[0] * (N + 1) for _ in range(N + 1)]
def ok(w, k):
    return not any(t[i][j] and (j == k or abs(j - k) == w - i) for i in range(1, w) for j in range(1, N + 1))
def go(w):
    for k in range(1, N + 1):
        if ok(w, k):
            wiersz = t[w]
            wiersz[k] = w
            if w == N or go(w + 1):
                return True
            wiersz[k] = 0
go(1)
for r in t[1:]:
    print(r[1:])
