# attacked n=8 square=4,6 cause=12
N = 8
x = [0] * (N + 1)
a, b, c = [True] * (N + 1), [True] * (2 * N + 1), [True] * (2 * N + 1)
def go(w):
    for k in range(1, N + 1):
        if a[k] and b[w + k] and c[w - k]:
            x[w] = k  # <-
            a[k] = b[w + k] = c[w - k] = False
            if w == N or go(w + 1):
                return True
            a[k] = b[w + k] = c[k - w] = True
    return False
print(x[1:] if go(1) else "Nie istnieje rozwiązanie")
