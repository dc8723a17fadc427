# wrong_solution n=8
N = 8
x = [0] * N
def go(w):
    if w == N:
        return True
    for k in range(N + 1):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k  # <-
            if go(w + 1):
                return True
go(0)
print(x)
