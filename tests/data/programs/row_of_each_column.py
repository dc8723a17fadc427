# right n=6 solutions=4 placements=152
N = 6
wiersz = [0] * (N + 1)
def go(w):
    if w > N:
        print(wiersz[1:])
        return
    for k in range(1, N + 1):
        if not wiersz[k] and all(not wiersz[c] or abs(c - k) != w - wiersz[c] for c in range(1, N + 1)):
            wiersz[k] = w
            go(w + 1)
            wiersz[k] = 0
go(1)
