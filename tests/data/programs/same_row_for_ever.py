# exception n=8
N = 8
x = [0] * N
def go(w):
    if w == N:
        return True
    for k in range(N):
        x[w] = k
        if go(w):  # <-
            return True
go(0)
