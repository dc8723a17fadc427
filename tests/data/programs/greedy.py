# gave_up n=8 placements=5
N = 8
x = []
for w in range(N):
    for k in range(N):
        if all(c != k and abs(c - k) != w - r for r, c in enumerate(x)):
            x.append(k)  # <-
            break
    else:
        print("Nie da się")
        break
