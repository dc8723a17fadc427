# skipped n=8 square=2,3 cause=15
N = 8
b = [[0] * N for _ in range(N)]
def ok(w, k):
    return not any(b[i][j] and (j == k or abs(j - k) == w - i) for i in range(w) for j in range(N))
def go(w):
    if w == N:
        return True
    for k in range(N):
        if ok(w, k):
            b[w][k] = 1  # <-
            if go(w + 1):
                return True
            b[w][k] = 0
        return False
print(b if go(0) else "Brak rozwiązania")
