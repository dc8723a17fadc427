# unprinted n=6 solutions=1
N = 6
x = []
def go():
    if len(x) == N:
        return True
    for k in range(N):
        if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)):
            x.append(k)
            if go():
                return True
            x.pop()
    return False
if go():
    print("Da się ustawić hetmany tak, że nie ma żadnego bicia.")
