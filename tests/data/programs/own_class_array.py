# right n=4 solutions=2
class array:
    pass
t = array()

N = 4
x = [0]*N
def ok(w, k):
    return all(x[i] != k and abs(x[i]-k) != w-i for i in range(w))
def go(w):
    if w == N:
        print(x)
        return
    for k in range(1, N+1):
        if ok(w, k):
            x[w] = k
            go(w+1)
            x[w] = 0
go(0)
