# skipped n=8
N = 8
x = [-9] * N
def go(w):
    if w == N:
        return True
    for k in range(N):
        if k not in x and all(abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k  # <-
            if go(w + 1):
                return True
    return False
print(x if go(0) else "nie ma")
