# right n=8 solutions=1 placements=113
import sys, time
x = [0] * 100
n = int(sys.stdin.readline())
def go(w):
    print("stan:", x[:n])
    time.sleep(0.5)
    if w == n:
        print("Gotowe", x[:n])
        input("Naciśnij Enter")
        exit(3)
    for k in range(n):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            go(w + 1)
go(0)
