# attacked n=8 square=2,2
N = 8
b = [["-"] * N for _ in range(N)]
def ok(r, c):
    if "Q" in b[r]:
        return False
    i, j = r, c
    while i < N and j >= 0:
        if b[i][j] == "Q":
            return False
        i += 1
        j -= 1
    return True
def go(c):
    if c == N:
        return True
    for r in range(N):
        if ok(r, c):
            b[r][c] = "Q"  # <-
            if go(c + 1):
                return True
            b[r][c] = "-"
go(0)
for r in b:
    print(" ".join(r))
