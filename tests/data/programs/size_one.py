# right n=1 solutions=1
N = 1
x = [0] * (N + 1)
def go(w):
    for k in range(1, N + 1):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(1, w)):
            x[w] = k
            if w == N or go(w + 1):
                return True
print(x[1:] if go(1) else "Nie istnieje rozwiązanie")
