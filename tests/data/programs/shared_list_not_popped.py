# gave_up n=6
def go(n, w, x):
    if w == n:
        return x
    for k in range(n):
        if all(abs(c - k) not in (0, w - r) for r, c in enumerate(x)):
            y = x
            y.append(k)
            if go(n, w + 1, y):
                return y
print(go(6, 0, []))
