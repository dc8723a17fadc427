# no_board
def pierwsze(n):
    sito = [True] * (n + 1)
    wynik = []
    for i in range(2, n + 1):
        if sito[i]:
            wynik.append(i)
            for j in range(i * i, n + 1, i):
                sito[j] = False
    return wynik
print(pierwsze(30))
