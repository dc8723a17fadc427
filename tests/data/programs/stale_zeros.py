# right n=8 solutions=1 placements=113
N = 8
x = [0] * N
def ok(w, k):
    for i in range(w):
        if x[i] == k or abs(x[i] - k) == w - i:
            return False
    return True
def go(w):
    if w == N:
        return True
    for k in range(N):
        if ok(w, k):
            x[w] = k
            if go(w + 1):
                return True
    return False
go(0)
print(x)
