# gave_up n=8 placements=5
N = 8
x = [-1] * N
def go(w):
    if w == N:
        return True
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k  # <-
            return go(w + 1)
    return False
go(0)
print(x)
