# right n=8 solutions=1 placements=113
n = 8
gdzie = [0] * (n + 1)
wolna = [True] * (n + 1)
suma = [True] * (2 * n + 1)
roznica = [True] * (2 * n + 1)
def zaznacz(i, j, stan):
    wolna[j] = suma[i + j] = roznica[i - j + n] = stan
def krok(i):
    for j in range(1, n + 1):
        if wolna[j] and suma[i + j] and roznica[i - j + n]:
            gdzie[i] = j
            zaznacz(i, j, False)
            if i == n or krok(i + 1):
                return True
            zaznacz(i, j, True)
    return False
if krok(1):
    for i in range(1, n + 1):
        print(f"Dla wiersza {i} kolumna {gdzie[i]}.")
else:
    print("Nie istnieje rozwiązanie")
