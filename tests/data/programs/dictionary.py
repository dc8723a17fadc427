# right n=6 solutions=4 placements=152
N = 6
poz = {}
def go(w):
    if w > N:
        print(poz)
        return
    for k in range(1, N + 1):
        if all(c != k and abs(c - k) != w - r for r, c in poz.items()):
            poz[w] = k
            go(w + 1)
            del poz[w]
go(1)
