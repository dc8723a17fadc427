# skipped n=8 square=4,2
n = 8
x = []
def s(start):
    if len(x) == n: return True
    for k in range(start, n):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)
            if s(k): return True
            x.pop()
print(x if s(0) else "Nie istnieje rozwiązanie")
