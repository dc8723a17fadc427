# skipped n=8 square=2,3
n = 8
q = []
def s():
    if len(q) == n: return True
    for k in range(n):
        if any(c == k or abs(c - k) == len(q) - r for r, c in enumerate(q)):
            break
        q.append(k)
        if s(): return True
        q.pop()
print(q if s() else "brak")
