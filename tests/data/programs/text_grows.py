# right n=6 solutions=4
# A pupil builds the picture of the board as a string, and forgets to clear it.
N = 6
x = []
obrazki = []
tekst = ""
def ok(k):
    return all(c != k and abs(c-k) != len(x)-r for r, c in enumerate(x))
def go():
    global tekst
    if len(x) == N:
        for c in x:
            tekst += "." * c + "H" + "." * (N-c-1) + "\n"
        obrazki.append(tekst)
        return
    for k in range(N):
        if ok(k):
            x.append(k)
            go()
            x.pop()
go()
print(len(obrazki))
