# right n=8 solutions=1
import random
random.seed(3)
p = list(range(8))
while any(abs(p[i] - p[j]) == j - i for j in range(8) for i in range(j)):
    random.shuffle(p)
print(p)
