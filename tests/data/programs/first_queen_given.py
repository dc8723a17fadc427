# right n=8 solutions=18
N = 8
x = [-1] * N
x[0] = 3
def go(w):
    if w == N:
        print(x)
        return
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            go(w + 1)
go(1)
