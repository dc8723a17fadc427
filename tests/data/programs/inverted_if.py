# gave_up n=8 cause=22
N = 8
h = []


def wolne(k):
    return all(p != k and abs(p - k) != len(h) - i for i, p in enumerate(h))


def szukaj():
    if len(h) == N:
        return True
    for k in range(1, N + 1):
        if wolne(k):
            h.append(k)
            if szukaj():
                return True
            h.pop()
    return False


if not szukaj():
    print(h)
else:
    print("Nie istnieje rozwiązanie")
