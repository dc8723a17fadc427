# no_board
N = 8
x = [0] * N
def go(w):
    for k in range(N):
        if all(abs(x[i] - k) not in (0, w - i) for i in range(w)):
            x[w] = k
            go(w + 1)
print(x)
