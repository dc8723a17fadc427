# right n=8 solutions=1 placements=113
N = 8
stack = [[]]
while stack:
    state = stack.pop()
    if any(a == state[-1] or abs(a - state[-1]) == len(state) - 1 - i for i, a in enumerate(state[:-1])):
        continue
    if len(state) == N:
        print("Solution:", state)
        break
    for c in range(N):
        if all(a != c and abs(a - c) != len(state) - i for i, a in enumerate(state)):
            stack.append(state + [c])
