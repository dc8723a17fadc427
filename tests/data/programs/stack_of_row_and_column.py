# right n=6 solutions=4
N = 6
x = [0] * N
stos = [(0, k) for k in range(N)]
while stos:
    w, k = stos.pop()
    x[w] = k
    if w == N - 1:
        print(x)
        continue
    for c in range(N):
        if all(x[i] != c and abs(x[i] - c) != w + 1 - i for i in range(w + 1)):
            stos.append((w + 1, c))
