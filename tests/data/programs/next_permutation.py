# right n=6 solutions=4
def nastepna(p):
    i = len(p) - 2
    while i >= 0 and p[i] > p[i + 1]:
        i -= 1
    if i < 0:
        return False
    j = len(p) - 1
    while p[j] < p[i]:
        j -= 1
    p[i], p[j] = p[j], p[i]
    p[i + 1:] = p[:i:-1]
    return True
p = [1, 2, 3, 4, 5, 6]
while True:
    if all(abs(p[i] - p[j]) != i - j for i in range(6) for j in range(i)):
        print(p)
    if not nastepna(p):
        break
