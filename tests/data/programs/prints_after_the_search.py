# wrong_solution n=6
N = 6
x = [0] * N
def go(w):
    for k in range(N):
        if w < N and all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            go(w + 1)
go(0)
print(x)  # <-
