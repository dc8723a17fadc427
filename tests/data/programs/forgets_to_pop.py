# gave_up n=8 cause=11
N = 8
x = []
def go():
    if len(x) == N:
        return True
    for k in range(N):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)  # <-
            if go():
                return True
    return False
print(x if go() else "Brak")
