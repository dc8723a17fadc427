# attacked n=8
N = 8
pole = [["."] * N for _ in range(N)]
def maluj(w, k, znak):
    for i in range(w + 1, N):
        for j in (k, k - i + w, k + i - w):
            if 0 <= j < N:
                pole[i][j] = znak
def go(w):
    if w == N:
        return True
    for k in range(N):
        if pole[w][k] == ".":
            pole[w][k] = "H"  # <-
            maluj(w, k, "x")
            if go(w + 1):
                return True
            maluj(w, k, ".")
            pole[w][k] = "."
go(0)
for w in pole:
    print(*w)
