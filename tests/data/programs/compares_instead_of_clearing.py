# attacked n=6
N = 6
b = [[0] * N for _ in range(N)]
ile = 0
def go(w):
    global ile
    if w == N:
        ile += 1
        return
    for k in range(N):
        if not any(b[i][j] and abs(j - k) in (0, w - i) for i in range(w) for j in range(N)):
            b[w][k] = 1  # <-
            go(w + 1)
            b[w][k] == 0
go(0)
print(ile)
