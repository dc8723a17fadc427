# right n=8 solutions=1
N = 8
x = [None] * N
def wolne(w):
    lista = []
    for k in range(N):
        if all(c is None or c != k and abs(c - k) != abs(w - r) for r, c in enumerate(x)):
            lista.append(k)
    return lista
def go():
    puste = [w for w in range(N) if x[w] is None]
    if not puste:
        return True
    w = min(puste, key=lambda w: len(wolne(w)))
    for k in wolne(w):
        x[w] = k
        if go():
            return True
        x[w] = None
    return False
go()
print(x)
