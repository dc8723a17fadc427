# right n=8 solutions=1
def ok(t, k):
    return all(k != c and abs(k - c) != len(t) - r for r, c in enumerate(t))
assert ok([0, 2], 4)
assert not ok([0, 2], 3)
assert not ok([1, 1, 1], 1)
def s(t, n):
    if len(t) == n: return t
    for k in range(n):
        if ok(t, k):
            r = s(t + [k], n)
            if r: return r
assert s([], 3) is None
assert s([], 4) == [1, 3, 0, 2]
print(s([], 8))
