# wrong_solution n=5
N = 5
x = [0] * N

def go(w):
    if w == N:
        return all((x[i] != x[j] and x[i] != x[j] for i in range(N) for j in range(i)))
    for k in range(1, N + 1):
        x[w] = k
        if go(w + 1):
            return True
    return False
print('Wynik:' if go(0) else 'Brak', '-'.join(map(str, x)))
