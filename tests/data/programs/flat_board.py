# right n=6 solutions=4 placements=152
N = 6
pola = [0] * (N * N)
def ok(w, k):
    return not any(p and (i % N == k or abs(i % N - k) == w - i // N) for i, p in enumerate(pola))
def go(w):
    if w == N:
        return 1
    ile = 0
    for k in range(N):
        if ok(w, k):
            pola[w * N + k] = 1
            ile += go(w + 1)
            pola[w * N + k] = 0
    return ile
print(go(0))
