# timeout n=8
n = 8
x = [0] * n


def szukaj(w):
    if w == n:
        return True
    k = 0
    while k < n:  # <-
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            if szukaj(w + 1):
                return True
        else:
            k += 1
    return False


szukaj(0)
print(x)
