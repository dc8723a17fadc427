# exception n=3
N = 3
x, k = [], 0
while len(x) < N:
    if k == N:
        k = x.pop() + 1  # <-
    elif all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
        x.append(k)
        k = 0
    else:
        k += 1
