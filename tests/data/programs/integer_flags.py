# right n=6 solutions=4 placements=152
n = 6
kol = [0] * n
p1 = [0] * (2 * n)
p2 = [0] * (2 * n)
wynik = [0] * n
nr = 0
def het(y):
    global nr
    if y == n:
        nr += 1
        print("Rozwiązanie", nr)
        for w in wynik:
            print("o " * w + "X " + "o " * (n - w - 1))
        return
    for x in range(n):
        if kol[x] == 1 or p1[x + y] == 1 or p2[x - y + n - 1] == 1:
            continue
        kol[x] = p1[x + y] = p2[x - y + n - 1] = 1
        wynik[y] = x
        het(y + 1)
        kol[x] = p1[x + y] = p2[x - y + n - 1] = 0
het(0)
