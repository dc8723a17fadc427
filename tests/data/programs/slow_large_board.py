# slow n=16
N = 16
x = [0] * N
def go(w):
    if w == N:
        return 1
    ile = 0
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            ile += go(w + 1)
    return ile
print(go(0))
