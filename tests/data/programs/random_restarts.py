# right n=8 solutions=1
import random
random.seed(5)
N = 8
def proba():
    x = []
    for w in range(N):
        wolne = [k for k in range(N) if all(c != k and abs(c - k) != w - r for r, c in enumerate(x))]
        if not wolne:
            return None
        x.append(random.choice(wolne))
    return x
wynik = None
while wynik is None:
    wynik = proba()
print(wynik)
