# right
N = 6
p = [[0] * N for _ in range(N)]

def bite(w, k):
    for i in range(N):
        for j in range(N):
            if p[i][j] and (i == w or j == k or abs(i - w) == abs(j - k)):
                return True
    return False

def dalej(zostalo):
    if not zostalo:
        return True
    for pole in range(N * N):
        w, k = divmod(pole, N)
        if not bite(w, k):
            p[w][k] = 1
            if dalej(zostalo - 1):
                return True
            p[w][k] = 0
    return False

dalej(N)
for rzad in p:
    print(rzad)
