# attacked n=6 square=3,1
N = 6
def go(x):
    if len(x) == N:
        print(x)
        return
    for k in range(N):
        if not x or abs(x[-1] - k) > 1:
            go(x + [k])  # <-
go([])
