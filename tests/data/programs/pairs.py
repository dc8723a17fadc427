# right n=6 solutions=4 placements=152
N = 6
hetmany = []
def bije(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])
def stawiaj(w):
    if w > N:
        print(hetmany)
        return
    for k in range(1, N + 1):
        if not any(bije(h, (w, k)) for h in hetmany):
            hetmany.append((w, k))
            stawiaj(w + 1)
            hetmany.remove((w, k))
stawiaj(1)
