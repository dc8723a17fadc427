# exception n=8
N = 8
plansza = []
def go():
    if len(plansza) == N:
        return True
    for k in range(N):
        if all(c != k and abs(c - k) != len(plansza) - r for r, c in enumerate(plansza)):
            plansza.append(k)
            if go():
                return True
            plansz.pop()  # <-
go()
