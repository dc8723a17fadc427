# right n=6 solutions=4
N = 6
x = [0] * N
proby = rozw = 0
def go(w):
    global proby, rozw
    for k in range(N):
        x[w] = k
        proby += 1
        if all(abs(x[i] - k) not in (0, w - i) for i in range(w)):
            if w == N - 1:
                rozw += 1
            else:
                go(w + 1)
go(0)
print("Rozwiązań:", rozw)
print("Prób:", proby)
print("Nie ma więcej rozwiązań.")
