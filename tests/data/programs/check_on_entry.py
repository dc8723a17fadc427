# right n=6 solutions=4
def zle(t):
    return any(t[i] == t[j] or abs(t[i] - t[j]) == j - i for j in range(len(t)) for i in range(j))
def nawroty(t, n):
    if zle(t):
        return
    if len(t) == n:
        print("Znaleziono:", ", ".join(map(str, t)))
        return
    for k in range(1, n + 1):
        nawroty(t + [k], n)
nawroty([], 6)
