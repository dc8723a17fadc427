# right n=6 solutions=4
def permutuj(p, w):
    if w == len(p):
        print(p)
    for i in range(w, len(p)):
        p[w], p[i] = p[i], p[w]
        if all(abs(p[w] - p[j]) != w - j for j in range(w)):
            permutuj(p, w + 1)
        p[w], p[i] = p[i], p[w]
permutuj(list(range(6)), 0)
