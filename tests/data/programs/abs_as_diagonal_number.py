# skipped n=8
N = 8
kol, s, r, x = set(), set(), set(), []
def go(w):
    if w == N:
        print(x)
        return
    for k in range(N):
        if k not in kol and w + k not in s and abs(w - k) not in r:
            x.append(k)  # <-
            kol.add(k); s.add(w + k); r.add(abs(w - k))
            go(w + 1)
            kol.remove(k); s.remove(w + k); r.remove(abs(w - k))
            x.pop()
go(0)
