# right n=3 solutions=0 placements=5
N = 3
x = [0] * (N + 1)
def go(w):
    for k in range(1, N + 1):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(1, w)):
            x[w] = k
            if w == N or go(w + 1):
                return True
    return False
print(x[1:] if go(1) else "Nie istnieje rozwiązanie")
