# right n=4 solutions=2
n = 4
for kod in range(n ** n):
    t = []
    for _ in range(n):
        t.append(kod % n)
        kod //= n
    if all(t[i] != t[j] and abs(t[i] - t[j]) != i - j for i in range(n) for j in range(i)):
        print(t)
