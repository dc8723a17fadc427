# right n=8 solutions=1
N = 8
def ok(x, k):
    w = len(x)
    return all(x[i] != k and abs(x[i] - k) != w - i for i in range(w))
def probuj(x):
    if len(x) == N:
        return tuple(x)
    for k in range(1, N + 1):
        if ok(x, k):
            x.append(k)
            wynik = probuj(x)
            x.pop()
            if wynik:
                return wynik
print("-".join(map(str, probuj([]))))
print("Brak konfliktów")
