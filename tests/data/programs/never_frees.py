# skipped n=8 square=4,7 cause=17
N = 8
x = [0] * (N + 1)
kolumny, sumy, roznice = set(), set(), set()


def probuj(w):
    for k in range(1, N + 1):
        if k in kolumny or w + k in sumy or w - k in roznice:
            continue
        x[w] = k  # <-
        kolumny.add(k)
        sumy.add(w + k)
        roznice.add(w - k)
        if w == N or probuj(w + 1):
            return True
        kolumny.remove(k)
        sumy.remove(w + k)
    return False


print(x[1:] if probuj(1) else "Nie istnieje rozwiązanie")
