# right n=6 solutions=4 placements=152
N = 6
stan = []
def go():
    global stan
    if len(stan) == N:
        print(stan)
        return
    for k in range(N):
        if all(c != k and abs(c - k) != len(stan) - r for r, c in enumerate(stan)):
            stan += [k]
            go()
            stan = stan[:-1]
go()
