# skipped n=8 square=5,8
n = 8
def go(x):
    if len(x) == n:
        print(x)
    for k in range(n - 1):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)  # <-
            go(x)
            x.pop()
go([])
