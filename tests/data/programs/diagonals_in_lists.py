# right n=6 solutions=4 placements=152
def go(n, kol, sumy, roznice):
    w = len(kol)
    if w == n:
        print(kol)
    for k in range(n):
        if k not in kol and w + k not in sumy and w - k not in roznice:
            go(n, kol + [k], sumy + [w + k], roznice + [w - k])
go(6, [], [], [])
