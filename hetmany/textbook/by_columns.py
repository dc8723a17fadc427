N = 8
x = [0] * (N + 1)  # x[k] = w
a = [True] * (N + 1)  # a[w]
b = [True] * (2 * N + 1)  # b[w + k]
c = [True] * (2 * N - 1)  # c[w - k]


def dopuszczalny(w: int, k: int) -> bool:
    return a[w] and b[w + k] and c[w - k]


def zapisz(w: int, k: int) -> None:
    x[k] = w
    a[w] = b[w + k] = c[w - k] = False


def wymaz(w: int, k: int) -> None:
    x[k] = 0
    a[w] = b[w + k] = c[w - k] = True


def probuj(k: int) -> bool:
    for w in range(1, N + 1):
        if dopuszczalny(w, k):
            zapisz(w, k)
            if k == N or probuj(k + 1):
                return True
            wymaz(w, k)
    return False


if probuj(1):
    print(x[1:])
else:
    print("Nie istnieje rozwiązanie")
