# right n=8 solutions=1 placements=113
N = 8
stos = []
k = 0
while len(stos) < N:
    if k == N:
        k = stos.pop() + 1
    elif all(c != k and abs(c - k) != len(stos) - r for r, c in enumerate(stos)):
        stos.append(k)
        k = 0
    else:
        k += 1
print(stos)
