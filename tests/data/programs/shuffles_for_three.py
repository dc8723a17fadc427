# timeout n=3 certain=False
import random
N = 3
p = list(range(N))
while any(abs(p[i] - p[j]) == j - i for j in range(N) for i in range(j)):  # <-
    random.shuffle(p)
print(p)
