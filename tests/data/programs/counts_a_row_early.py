# wrong_solution n=6
N = 6
def go(x):
    if len(x) == N - 1:
        return 1
    return sum(go(x + [k]) for k in range(N)
               if all(abs(c - k) not in (0, len(x) - r) for r, c in enumerate(x)))
print(go([]))
