# right n=8 solutions=1 placements=113
N = 8
x = [0] * N
def go(w):
    if w < 0:
        return True
    for k in reversed(range(N)):
        if all(x[i] != k and abs(x[i] - k) != i - w for i in range(w + 1, N)):
            x[w] = k
            if go(w - 1):
                return True
    return False
go(N - 1)
print(x)
