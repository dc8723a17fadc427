# right n=6 solutions=4
N = 6
x = [0] * N
def pokaz():
    for w in range(N):
        for k in range(N):
            tlo = 47 if (w + k) % 2 else 40
            print(f"\033[{tlo}m{' Q ' if x[w] == k else '   '}\033[0m", end="")
        print()
def go(w):
    if w == N:
        return pokaz()
    for k in range(N):
        x[w] = k
        if all(abs(x[i] - k) not in (0, w - i) for i in range(w)):
            go(w + 1)
go(0)
