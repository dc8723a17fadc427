# right n=6 solutions=4 placements=152
def licz(t, w):
    if w == len(t):
        print(" ".join(str(k + 1) for k in t))
        return
    for k in range(len(t)):
        if all(t[i] != k and abs(t[i] - k) != w - i for i in range(w)):
            t[w] = k
            licz(t, w + 1)
            t[w] = 0
licz([0] * 6, 0)
