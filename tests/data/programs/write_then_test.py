# right n=6 solutions=4
N = 6
h = [None] * N
def dobrze(w):
    return not any(h[i] == h[w] or abs(h[i] - h[w]) == w - i for i in range(w))
def szukaj(w):
    for h[w] in range(N):
        if dobrze(w):
            if w == N - 1:
                print(h)
            else:
                szukaj(w + 1)
szukaj(0)
