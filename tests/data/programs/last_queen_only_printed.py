# right n=6 solutions=4
N = 6
def go(x):
    for k in range(N):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            if len(x) == N - 1:
                print(x + [k])
            else:
                go(x + [k])
go([])
