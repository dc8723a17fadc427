# right n=6 solutions=4
def licz(n):
    x = [0] * (n + 1)
    def go(w):
        if w > n:
            return 1
        s = 0
        for x[w] in range(1, n + 1):
            if all(abs(x[i] - x[w]) not in (0, w - i) for i in range(1, w)):
                s += go(w + 1)
        return s
    return go(1)
tabela = {n: licz(n) for n in (2, 3, 4, 5, 6)}
for n, ile in tabela.items():
    print(f"{n:>3} | {ile:>5}")
