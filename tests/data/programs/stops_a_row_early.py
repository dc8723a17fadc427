# wrong_solution n=8
N = 8
x = [-1] * N
def go(w):
    if w == N - 1:
        print(x)  # <-
        return True
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            if go(w + 1):
                return True
            x[w] = -1
go(0)
