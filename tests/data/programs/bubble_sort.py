# no_board
def sortuj(t):
    for i in range(len(t)):
        for j in range(len(t) - 1):
            if t[j] > t[j + 1]:
                t[j], t[j + 1] = t[j + 1], t[j]
    return t
print(sortuj([5, 3, 1, 4, 6, 2]))
