# right n=6 solutions=1
from copy import deepcopy
N = 6
def postaw(plansza, w, k):
    nowa = deepcopy(plansza)
    for i in range(N):
        for j in range(N):
            if i == w or j == k or abs(i - w) == abs(j - k):
                nowa[i][j] = "x"
    nowa[w][k] = "H"
    return nowa
def szukaj(plansza, w):
    if w == N:
        return plansza
    for k in range(N):
        if plansza[w][k] == " ":
            wynik = szukaj(postaw(plansza, w, k), w + 1)
            if wynik:
                return wynik
for wiersz in szukaj([[" "] * N for _ in range(N)], 0):
    print(wiersz)
