# attacked n=6 square=3,2
N = 6
x = [0] * (N + 1)
def ok(w):
    return all(x[i] != x[w] and x[w] - x[i] != w - i for i in range(1, w))
def go(w):
    for k in range(1, N + 1):
        x[w] = k  # <-
        if ok(w):
            if w == N:
                for i in range(1, N + 1):
                    print(". " * (x[i] - 1) + "H " + ". " * (N - x[i]))
                print()
            else:
                go(w + 1)
go(1)
