# right n=6 solutions=4
KOL = "abcdef"
pola = []
def go(w):
    if w == 7:
        print(pola)
        return
    for k in KOL:
        if all(p[0] != k and abs(ord(p[0]) - ord(k)) != w - int(p[1]) for p in pola):
            pola.append(k + str(w))
            go(w + 1)
            pola.pop()
go(1)
