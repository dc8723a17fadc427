# gave_up n=6 solutions=4 cause=10
N = 6
x = [0] * N
def go(w):
    if w == N:
        return True
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            go(w + 1)
    return False
if go(0):
    print(x)
else:
    print("Nie istnieje rozwiązanie")  # <-
