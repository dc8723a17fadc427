# attacked n=8 square=2,1
N = 8
x = [0] * N
def go(w):
    if w == N:
        return True
    for k in range(N):
        if all(abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k  # <-
            if go(w + 1):
                return True
go(0)
print(x)
