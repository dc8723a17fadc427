# wrong_solution n=6
N = 6
x = [0] * N
def go(w):
    for k in range(N):
        x[w] = k
        if w == N - 1:
            print(x)  # <-
        elif all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            go(w + 1)
go(0)
