# wrong_solution n=6 solutions=4
N = 6
x, wyniki = [], []
def go():
    if len(x) == N:
        wyniki.append(x)
    for k in range(N):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            x.append(k)
            go()
            x.pop()
go()
print(len(wyniki))
print(wyniki)  # <-
