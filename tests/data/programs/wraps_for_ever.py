# timeout n=8
N = 8
x = [0] * N
w = 1
while w < N:  # <-
    if any(abs(x[i] - x[w]) in (0, w - i) for i in range(w)):
        x[w] = (x[w] + 1) % N
    else:
        w += 1
print(x)
