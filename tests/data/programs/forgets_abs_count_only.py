# attacked n=6 square=2,2
N = 6
x = [0] * N
ile = 0
def go(w):
    global ile
    if w == N:
        ile += 1
        return
    for k in range(N):
        if all(x[i] != k and x[i] - k != w - i for i in range(w)):
            x[w] = k  # <-
            go(w + 1)
go(0)
print("Rozwiązań:", ile)
