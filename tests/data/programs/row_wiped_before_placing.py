# right n=6 solutions=4 placements=152
N = 6
b = [[0] * N for _ in range(N)]
def go(w):
    if w == N:
        print([r.index(1) for r in b])
        return
    for k in range(N):
        if all(abs(b[i].index(1) - k) not in (0, w - i) for i in range(w)):
            b[w] = [0] * N
            b[w][k] = 1
            go(w + 1)
go(0)
