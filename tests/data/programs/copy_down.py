# right n=6 solutions=4 placements=152
def bezpieczne(p):
    w = len(p) - 1
    return all(p[i] != p[w] and abs(p[i] - p[w]) != w - i for i in range(w))
def hetmany(n, p=[]):
    if len(p) == n:
        return [p]
    wyniki = []
    for k in range(n):
        if bezpieczne(p + [k]):
            wyniki += hetmany(n, p + [k])
    return wyniki
print(hetmany(6))
