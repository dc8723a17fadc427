# right n=4 solutions=2
for a in range(4):
    for b in range(4):
        if b == a or abs(a - b) == 1:
            continue
        for c in range(4):
            if c not in (a, b) and abs(c - b) != 1 and abs(c - a) != 2:
                for d in range(4):
                    if d not in (a, b, c) and abs(d - c) != 1 and abs(d - b) != 2 and abs(d - a) != 3:
                        print(a, b, c, d)
