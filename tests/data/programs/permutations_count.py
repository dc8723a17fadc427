# right n=6 solutions=4
import itertools
n = 6
print(sum(len({c + r for r, c in enumerate(p)}) == n == len({c - r for r, c in enumerate(p)})
          for p in itertools.permutations(range(1, n + 1))))
