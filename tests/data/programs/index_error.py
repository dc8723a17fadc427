# exception n=8
N = 8
x = [0] * N
def go(w):
    for k in range(1, N + 1):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(1, w)):
            x[w] = k  # <-
            if w == N or go(w + 1):
                return True
go(1)
