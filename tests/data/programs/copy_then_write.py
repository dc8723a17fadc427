# right n=6 solutions=4 placements=152
N = 6
def go(t, w):
    if w == N:
        print(t)
        return
    for k in range(N):
        if all(t[i] != k and abs(t[i] - k) != w - i for i in range(w)):
            nowa = t.copy()
            nowa[w] = k
            go(nowa, w + 1)
go([0] * N, 0)
