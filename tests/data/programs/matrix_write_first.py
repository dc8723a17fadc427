# right n=5 solutions=10
n = 5
t = [[0 for _ in range(n)] for _ in range(n)]
def poprawna():
    h = [(i, j) for i in range(n) for j in range(n) if t[i][j]]
    return all(a[1] != b[1] and abs(a[0] - b[0]) != abs(a[1] - b[1]) for a in h for b in h if a != b)
def f(w):
    if w == n:
        for r in t:
            print(*r, sep="")
        print("-" * 20)
        return
    for k in range(n):
        t[w][k] = 1
        if poprawna():
            f(w + 1)
        t[w][k] = 0
f(0)
