# unsure n=8
import random
random.seed(4)
N = 8
def koszt(p):
    return sum(abs(p[i] - p[j]) in (0, i - j) for i in range(N) for j in range(i))
p = [random.randrange(N) for _ in range(N)]
while True:
    s = min((p[:w] + [k] + p[w + 1:] for w in range(N) for k in range(N)), key=koszt)
    if koszt(s) >= koszt(p):
        break
    p = s
print(p)
print("Konflikty:", koszt(p))
