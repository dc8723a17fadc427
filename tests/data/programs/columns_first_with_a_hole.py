# attacked n=6 square=2,3
N = 6
x = [-1] * N


def szukaj(k):
    if k == N:
        return True
    for w in range(N):
        if x[w] == -1 and all(c == -1 or r - c != w - k for r, c in enumerate(x)):
            x[w] = k  # <-
            if szukaj(k + 1):
                return True
            x[w] = -1
    return False


szukaj(0)
print(x)
