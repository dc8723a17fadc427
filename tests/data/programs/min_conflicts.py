# right n=8 solutions=1
import random
random.seed(1)
N = 8
q = [random.randrange(N) for _ in range(N)]
def conflicts(r, c):
    return sum(i != r and (q[i] == c or abs(q[i] - c) == abs(i - r)) for i in range(N))
print("start", q)
while True:
    bad = [r for r in range(N) if conflicts(r, q[r])]
    if not bad:
        break
    r = random.choice(bad)
    scores = [conflicts(r, c) + random.random() * 1.2 for c in range(N)]
    q[r] = scores.index(min(scores))
print(q)
