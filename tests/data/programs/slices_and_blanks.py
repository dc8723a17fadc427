# right n=6 solutions=4 placements=152
def go(t):
    if 0 not in t:
        print(t)
        return
    w = t.index(0)
    for k in range(1, len(t) + 1):
        if all(abs(t[i] - k) not in (0, w - i) for i in range(w)):
            go(t[:w] + (k,) + t[w + 1:])
go((0,) * 6)
