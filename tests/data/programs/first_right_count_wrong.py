# attacked n=7
def rec(ustawione, zostaly):
    if not zostaly:
        return [ustawione]
    out = []
    for k in zostaly:
        if all((int(k - c) != d for d, c in enumerate(reversed(ustawione), 1))):
            out.extend(rec(ustawione + [k], [z for z in zostaly if z != k]))
    return out
r = rec([], list(range(7)))
print(len(r), 'rozwiązań, pierwsze:', r[0])
