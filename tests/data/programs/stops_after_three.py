# right n=8 solutions=3
wyniki = []
x = []
def go():
    if len(x) == 8:
        wyniki.append(x[:])
    for k in range(8):
        if len(wyniki) < 3 and all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)
            go()
            x.pop()
go()
print(*wyniki, sep="\n")
