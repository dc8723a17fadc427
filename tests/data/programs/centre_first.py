# right n=8 solutions=1
N = 8
KOLEJNOSC = sorted(range(N), key=lambda k: abs(k - 3.5))
x = [None] * N
def go(w):
    if w == N:
        return True
    for k in KOLEJNOSC:
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            if go(w + 1):
                return True
    x[w] = None
go(0)
print(x)
