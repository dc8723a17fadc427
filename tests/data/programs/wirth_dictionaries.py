# right n=8 solutions=1 placements=113
a = {j: True for j in range(1, 9)}
b = {j: True for j in range(2, 17)}
c = {j: True for j in range(-7, 8)}
x = {}
def sprobuj(i):
    j = 0
    q = False
    while not q and j != 8:
        j = j + 1
        if a[j] and b[i + j] and c[i - j]:
            x[i] = j
            a[j] = b[i + j] = c[i - j] = False
            if i < 8:
                q = sprobuj(i + 1)
                if not q:
                    a[j] = b[i + j] = c[i - j] = True
            else:
                q = True
    return q
if sprobuj(1):
    for i in range(1, 9):
        print(x[i], end=" ")
