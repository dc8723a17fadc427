# wrong_solution n=8
import random
random.seed(2)
p = list(range(1, 9))
while True:
    random.shuffle(p)
    if len({p[i] - i for i in range(8)}) == 8:
        break
print(p)  # <-
