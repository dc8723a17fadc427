# right n=6 solutions=4
N = 6
x = [0] * N
def ok(k):
    return all(x[j] != x[k] and abs(x[j] - x[k]) != k - j for j in range(k))
k = 0
while k >= 0:
    while x[k] < N and not ok(k):
        x[k] = x[k] + 1
    if x[k] == N:
        x[k] = 0
        k -= 1
        if k >= 0:
            x[k] += 1
    elif k == N - 1:
        print(x)
        x[k] += 1
    else:
        k += 1
