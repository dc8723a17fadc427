# right n=8 solutions=1 placements=113
N = 8
def safe(b, row, col):
    if any(b[row][:col]):
        return False
    for d in range(1, col + 1):
        if row - d >= 0 and b[row - d][col - d] or row + d < N and b[row + d][col - d]:
            return False
    return True
def util(b, col):
    if col >= N:
        return True
    for i in range(N):
        if safe(b, i, col):
            b[i][col] = True
            if util(b, col + 1):
                return True
            b[i][col] = False
    return False
plansza = []
for i in range(N):
    plansza.append([])
    for j in range(N):
        plansza[i].append(False)
util(plansza, 0)
for row in plansza:
    print(" ".join("Q" if q else "." for q in row))
