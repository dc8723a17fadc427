# right n=5 solutions=1
N = 5
x = [0] * N
def go(w):
    if w == N:
        return all(x[i] != x[j] and abs(x[i] - x[j]) != i - j for i in range(N) for j in range(i))
    for k in range(1, N + 1):
        x[w] = k
        if go(w + 1):
            return True
    return False
print("Wynik:" if go(0) else "Brak", "-".join(map(str, x)))
