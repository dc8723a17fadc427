# right n=6 solutions=4 placements=152
N = 6
x = [0]
def go(w):
    if w > N:
        print(x[1:])
        return
    for k in range(1, N + 1):
        if all(abs(x[i] - k) not in (0, w - i) for i in range(1, w)):
            x.append(k)
            go(w + 1)
            x.pop()
go(1)
