# gave_up n=6
N = 6
x = [0] * N
k = 0
def go(w):
    global k
    if w == N:
        print(x)
        return
    k = 0
    while k < N:
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k  # <-
            go(w + 1)
        k += 1
go(0)
