# attacked n=8 square=2,1
N = 8
x = [0] * N
def ok(w, k):
    for i in range(1, w):
        if x[i] == k or abs(x[i] - k) == w - i:
            return False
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
for w in range(N):
    print("wiersz", w + 1, "kolumna", x[w] + 1)
