# right n=8 solutions=1
N = 8
x = [-1] * N
W, K = 4, 2
x[W] = K
def go(w):
    if w == N:
        return True
    if w == W:
        return go(w + 1)
    for k in range(N):
        if all(c < 0 or abs(c - k) not in (0, abs(w - r)) for r, c in enumerate(x)):
            x[w] = k
            if go(w + 1):
                return True
            x[w] = -1
    return False
go(0)
print(x)
