"""Print the first way to place N queens. Run it as: python first_solution.py [N]"""

import sys

N = int(sys.argv[1]) if len(sys.argv) > 1 else 8

x = [0] * (N + 1)  # x[w] is the column of the queen in row w; x[0] is unused
a = [True] * (N + 1)  # a[k]: column k is free
b = [True] * (2 * N + 1)  # b[w + k]: this rising diagonal is free
c = [True] * (2 * N - 1)  # c[w - k]: this falling diagonal is free (c[-1] is the last item)


def dopuszczalny(w: int, k: int) -> bool:
    return a[k] and b[w + k] and c[w - k]


def zapisz(w: int, k: int) -> None:
    x[w] = k
    a[k] = b[w + k] = c[w - k] = False


def wymaz(w: int, k: int) -> None:
    x[w] = 0
    a[k] = b[w + k] = c[w - k] = True


def probuj(w: int) -> bool:
    for k in range(1, N + 1):
        if dopuszczalny(w, k):
            zapisz(w, k)
            if w == N or probuj(w + 1):
                return True
            wymaz(w, k)
    return False


if __name__ == "__main__":
    print(x[1:] if probuj(1) else "Nie istnieje rozwiązanie")
