# right n=8 solutions=1 placements=113
N = 8
poz = [-1] * N
w = 0
while 0 <= w < N:
    k = poz[w] + 1
    while k < N and any(poz[i] == k or abs(poz[i] - k) == w - i for i in range(w)):
        k += 1
    if k < N:
        poz[w] = k
        w += 1
    else:
        poz[w] = -1
        w -= 1
print(poz)
