# attacked n=6
N = 5
x = [0] * N
def go(w):
    if w == N:
        print(x)
        return
    for k in range(N):
        if all(abs(x[i] - k) not in (0, w - i) for i in range(max(0, w - 2), w)) and k not in x[:w]:
            x[w] = k
            go(w + 1)
go(0)
