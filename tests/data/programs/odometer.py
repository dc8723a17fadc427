# right n=5 solutions=10
N = 5
x = [0] * N
while True:
    if all(x[i] != x[j] and abs(x[i] - x[j]) != j - i for j in range(N) for i in range(j)):
        print(x)
    i = N - 1
    while i >= 0 and x[i] == N - 1:
        x[i] = 0
        i -= 1
    if i < 0:
        break
    x[i] += 1
