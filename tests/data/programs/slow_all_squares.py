# slow n=8
from itertools import combinations
for wybor in combinations(range(64), 8):
    if all(a // 8 != b // 8 and a % 8 != b % 8 and abs(a // 8 - b // 8) != abs(a % 8 - b % 8)
           for a, b in combinations(wybor, 2)):
        print(wybor)
        break
