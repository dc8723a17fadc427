# right n=8 solutions=1 placements=113
N = 8
hetman = [None] * N
nastepna = [0] * N
w = 0
while w < N:
    k = nastepna[w]
    if k == N:
        nastepna[w] = 0
        w -= 1
        hetman[w] = None
        continue
    nastepna[w] += 1
    if all(abs(hetman[i] - k) not in (0, w - i) for i in range(w)):
        hetman[w] = k
        w += 1
print(hetman)
