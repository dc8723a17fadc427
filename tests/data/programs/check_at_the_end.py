# right n=6 solutions=4
N = 6
x = []
ile = 0
def koniec_ok():
    return all(abs(x[i] - x[j]) != j - i for j in range(N) for i in range(j))
def gen():
    global ile
    if len(x) == N:
        if koniec_ok():
            ile += 1
        return
    for k in range(N):
        if k not in x:
            x.append(k)
            gen()
            x.pop()
gen()
print("Liczba rozwiązań:", ile)
