def ile(wiersz):
    if wiersz == bok:
        return 1
    razem = 0
    for k in range(bok):
        if not (pion[k] or skos1[wiersz + k] or skos2[wiersz - k]):
            h[wiersz] = k
            pion[k] = skos1[wiersz + k] = skos2[wiersz - k] = True
            razem += ile(wiersz + 1)
            pion[k] = skos1[wiersz + k] = skos2[wiersz - k] = False
    return razem


for bok in range(1, 10):
    h, pion = [None] * bok, [False] * bok
    skos1, skos2 = [False] * (2 * bok), [False] * (2 * bok)
    print(f"Bok {bok}, liczba rozwiązań: {ile(0)}")
