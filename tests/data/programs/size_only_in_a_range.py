# attacked n=8 square=2,2
X, Y = ([], [])

def go(x):
    if x == 9:
        return 1
    for y in range(1, 9):
        if all((Y[i] != y and int(X[i] - x) != abs(Y[i] - y) for i in range(len(X)))):
            X.append(x)
            Y.append(y)
            if go(x + 1):
                return 1
            X.pop()
            Y.pop()
    return 0
go(1)
for x, y in zip(X, Y):
    print('Hetman:', chr(96 + x) + str(y))
