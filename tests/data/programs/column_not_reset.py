# skipped n=8
N = 8
x = []
k = 0
while len(x) < N:
    if k == N:
        if not x:
            print("Nie ma rozwiązania")
            break
        k = x.pop() + 1
    elif all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
        x.append(k)  # <-
    else:
        k += 1
