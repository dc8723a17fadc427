# skipped n=8
N = 8
x = [0] * N
a, b, c = [0] * N, [0] * (2 * N), [0] * N
def go(w):
    if w == N:
        print(x)
        return
    for k in range(N):
        if not (a[k] or b[w + k] or c[w - k]):
            x[w] = k  # <-
            a[k] = b[w + k] = c[w - k] = 1
            go(w + 1)
            a[k] = b[w + k] = c[w - k] = 0
go(0)
