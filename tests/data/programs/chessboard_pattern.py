# right n=8 solutions=1 placements=113
ROZMIAR = 8
def tlo(w, k):
    return "□■"[(w + k) % 2]
plansza = [[tlo(w, k) for k in range(ROZMIAR)] for w in range(ROZMIAR)]
KIERUNKI = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
def bezpieczne(w, k):
    for dw, dk in KIERUNKI:
        i, j = w + dw, k + dk
        while 0 <= i < ROZMIAR and 0 <= j < ROZMIAR:
            if plansza[i][j] == "♛":
                return False
            i += dw
            j += dk
    return True
def rozwiaz(w=0):
    if w == ROZMIAR:
        return True
    for k in range(ROZMIAR):
        if bezpieczne(w, k):
            plansza[w][k] = "♛"
            if rozwiaz(w + 1):
                return True
            plansza[w][k] = tlo(w, k)
    return False
rozwiaz()
print("  a b c d e f g h")
for i, w in enumerate(plansza):
    print(8 - i, *w)
