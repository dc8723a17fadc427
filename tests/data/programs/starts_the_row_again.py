# timeout n=8
N = 8
x = []
while len(x) < N:  # <-
    for k in range(N):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)
            break
    else:
        x.pop()
print(x)
