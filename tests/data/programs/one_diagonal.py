# attacked n=8 square=3,2 cause=8
N = 8
poz = [-1] * N


def mozna(w, k):
    for i in range(w):
        if poz[i] == k or poz[i] - i == k - w:
            return False
    return True


def ustaw(w):
    if w == N:
        return True
    for k in range(N):
        if mozna(w, k):
            poz[w] = k  # <-
            if ustaw(w + 1):
                return True
            poz[w] = -1
    return False


ustaw(0)
print(poz)
