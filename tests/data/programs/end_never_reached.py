# gave_up n=6
N = 6
x = []
def go():
    if len(x) > N:
        return True
    for k in range(N):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
            x.append(k)
            if go():
                return True
            x.pop()
    return False
print(x if go() else "Nie znaleziono rozwiązania")  # <-
