# wrong_solution n=8 cause=10
N=8
x=[0]*N
ile=0
def ok(w,k):
    return all(x[i]!=k and abs(x[i]-k)!=w-i for i in range(w))
def p(w):
    global ile
    if w==N:
        ile=1
        return
    for k in range(N):
        if ok(w,k):
            x[w]=k
            p(w+1)
p(0)
print("Liczba rozwiązań:", ile)
