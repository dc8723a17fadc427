# right n=6 solutions=4
N = 6
q = [-1]
while q:
    q[-1] += 1
    if q[-1] == N:
        q.pop()
    elif all(c != q[-1] and abs(c - q[-1]) != len(q) - 1 - r for r, c in enumerate(q[:-1])):
        if len(q) == N:
            print(q)
        else:
            q.append(-1)
