# attacked n=6
N = 6
x = [0]

def go(w):
    if w > N:
        print(x[1:])
        return
    for k in range(1, N + 1):
        if all((abs(x[i] - k) not in (0, w - i) for i in range(1, w))):
            x.append(k)
            go(w + 1)
go(1)
