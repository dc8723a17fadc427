# attacked n=6 square=3,2
N = 6
x = [0] * N
def go(w):
    if w == N:
        print(x)
    for k in range(N):
        if all(x[i] != k and k - x[i] != w - i for i in range(w)):
            x[w] = k  # <-
            go(w + 1)
go(0)
