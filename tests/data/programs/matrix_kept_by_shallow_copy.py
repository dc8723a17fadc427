# wrong_solution n=6
N = 6
b = [["."] * N for _ in range(N)]
wyniki = []
def go(w):
    if w == N:
        wyniki.append(b[:])
        return
    for k in range(N):
        if not any(b[i][j] == "H" and abs(j - k) in (0, w - i) for i in range(w) for j in range(N)):
            b[w][k] = "H"
            go(w + 1)
            b[w][k] = "."
go(0)
for plansza in wyniki:
    for wiersz in plansza:
        print(" ".join(wiersz))  # <-
    print()
