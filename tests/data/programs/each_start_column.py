# right n=6
N = 6
def go(x):
    if len(x) == N:
        return True
    for k in range(N):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
            x.append(k)
            if go(x):
                return True
            x.pop()
    return False
for start in range(N):
    x = [start]
    print(start, x if go(x) else "brak rozwiązania")
