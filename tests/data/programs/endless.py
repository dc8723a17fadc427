# timeout n=8 placements=5 certain=True
N = 8
x = [0] * N
w = 0
while w < N:
    k = 0
    while any(x[i] == k or abs(x[i] - k) == w - i for i in range(w)):  # <-
        k = (k + 1) % N
    x[w] = k
    w += 1
print(x)
