# right n=6 solutions=4 placements=152
N = 6
def go(plansza):
    if len(plansza) == N:
        print(*plansza, sep="\n", end="\n\n")
        return
    for k in range(N):
        if all(abs(r.index(1) - k) not in (0, len(plansza) - i) for i, r in enumerate(plansza)):
            go(plansza + [[int(j == k) for j in range(N)]])
go([])
