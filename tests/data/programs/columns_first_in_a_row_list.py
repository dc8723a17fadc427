# right n=8 solutions=1 placements=113
N = 8
kolumna = [0] * (N + 1)
wiersze, sumy, roznice = set(), set(), set()


def kolumnami(k):
    if k > N:
        return True
    for w in range(1, N + 1):
        if w in wiersze or w + k in sumy or w - k in roznice:
            continue
        kolumna[w] = k
        wiersze.add(w), sumy.add(w + k), roznice.add(w - k)
        if kolumnami(k + 1):
            return True
        wiersze.remove(w), sumy.remove(w + k), roznice.remove(w - k)
    return False


kolumnami(1)
print(kolumna[1:])
