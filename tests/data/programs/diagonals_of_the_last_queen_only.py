# attacked n=8
N = 8
x = []
def go():
    if len(x) == N:
        return True
    for k in range(N):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x[-1:], len(x) - 1)) and k not in x:
            x.append(k)  # <-
            if go():
                return True
            x.pop()
go()
print("Ustawienie:", *x)
