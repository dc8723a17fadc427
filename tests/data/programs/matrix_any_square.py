# right n=4 solutions=1
N = 4
B = [[0] * N for _ in range(N)]
def attack(i, j):
    return any(B[k][l] == 1 and (k == i or l == j or k + l == i + j or k - l == i - j)
               for k in range(N) for l in range(N))
def nq(n):
    if n == 0:
        return True
    for i in range(N):
        for j in range(N):
            if not attack(i, j) and B[i][j] != 1:
                B[i][j] = 1
                if nq(n - 1):
                    return True
                B[i][j] = 0
    return False
nq(N)
for i in B:
    print(i)
