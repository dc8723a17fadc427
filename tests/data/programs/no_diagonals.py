# attacked n=8 square=2,2
N = 8
x = []
def go():
    if len(x) == N:
        return True
    for k in range(N):
        if k not in x:
            x.append(k)  # <-
            if go():
                return True
            x.pop()
go()
print(x)
