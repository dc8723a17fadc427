# attacked n=8 square=3,2
N = 8
x = [-1] * N
def ok(w, k):
    for i in range(w):
        if x[i] == k or abs(x[i] - k) == w - i:
            return False
        else:
            return True
    return True
def go(w):
    if w == N:
        return True
    for k in range(N):
        if ok(w, k):
            x[w] = k  # <-
            if go(w + 1):
                return True
    return False
go(0)
