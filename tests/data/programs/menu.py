# right n=8 solutions=1
def go(x, n):
    if len(x) == n:
        return x
    for k in range(n):
        if all(c != k and abs(c - k) != len(x) - r for r, c in enumerate(x)):
            if found := go(x + [k], n):
                return found
while True:
    try:
        print(go([], int(input("N? "))))
    except:
        print("Błąd")
