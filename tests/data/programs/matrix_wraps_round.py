# skipped n=8 cause=6
N = 8
b = [[0] * N for _ in range(N)]
def ok(w, k):
    for d in range(1, w + 1):
        if b[w - d][k] or b[w - d][k - d] or (k + d < N and b[w - d][k + d]):
            return False
    return True
def go(w):
    if w == N:
        print(b)
        return
    for k in range(N):
        if ok(w, k):
            b[w][k] = 1  # <-
            go(w + 1)
            b[w][k] = 0
go(0)
