# unprinted n=4 solutions=2
N = 4
x = [0] * (N + 1)
def go(w):
    for k in range(1, N + 1):
        print("Próbuję pole", w, k)
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(1, w)):
            x[w] = k
            print("Stawiam", x)
            if w == N:
                print("ROZWIĄZANIE!")
            else:
                go(w + 1)
            x[w] = 0
    print("Brak miejsca w wierszu", w, "- nawrót")
go(1)
