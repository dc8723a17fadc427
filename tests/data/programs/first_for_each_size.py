# right n=8 solutions=1
x = []
def go(n):
    if len(x) == n:
        return True
    for k in range(n):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
            x.append(k)
            if go(n):
                return True
            x.pop()
    return False
for n in range(1, 9):
    x.clear()
    print(f"N={n}:", x if go(n) else "Nie istnieje rozwiązanie")
