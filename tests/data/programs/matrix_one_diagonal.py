# attacked n=8 square=3,2
N = 8
b = [[0] * N for _ in range(N)]
def ok(w, k):
    return not any(b[i][k] or (k - w + i >= 0 and b[i][k - w + i]) for i in range(w))
def go(w):
    if w == N:
        return True
    for k in range(N):
        if ok(w, k):
            b[w][k] = 1  # <-
            if go(w + 1):
                return True
            b[w][k] = 0
go(0)
for w in b:
    print(w)
