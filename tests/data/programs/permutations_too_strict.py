# gave_up n=6
from itertools import permutations
N = 6
for p in permutations(range(N)):
    if all(abs(p[i] - p[j]) != abs(j - i) for i in range(N) for j in range(N)):
        print(p)
        break
else:
    print("Brak rozwiązania")  # <-
