# skipped n=8 square=1,1
N = 8
x = [0] * N
def go(w):
    if w == N:
        print(x)
        return
    for k in range(N):
        x[w] = k  # <-
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w + 1)):
            go(w + 1)
go(0)
