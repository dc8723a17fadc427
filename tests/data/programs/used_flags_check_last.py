# right n=6 solutions=4
n = 6
uzyte = [False] * n
p = [0] * n
def sprawdz():
    for i in range(n):
        for j in range(i):
            if abs(p[i] - p[j]) == i - j:
                return False
    return True
def perm(i):
    if i == n:
        if sprawdz():
            for k in p:
                print("".join("[H]" if j == k else "[]" for j in range(n)))
            print()
        return
    for k in range(n):
        if not uzyte[k]:
            uzyte[k] = True
            p[i] = k
            perm(i + 1)
            uzyte[k] = False
perm(0)
