# right n=6 solutions=1
from collections import deque
N = 6
kolejka = deque([[]])
while kolejka:
    stan = kolejka.popleft()
    if len(stan) == N:
        print(stan)
        break
    for k in range(N):
        if all(c != k and abs(c - k) != len(stan) - r for r, c in enumerate(stan)):
            kolejka.append(stan + [k])
