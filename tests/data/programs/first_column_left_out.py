# skipped n=8 square=1,1
N = 8
x = [-1] * N
def go(w):
    if w == N:
        return True
    for k in range(1, N):
        if all(abs(x[i] - k) not in (0, w - i) for i in range(w)):
            x[w] = k  # <-
            if go(w + 1):
                return True
            x[w] = -1
print(x if go(0) else "Brak")
