# right n=6 solutions=4
import time
N = 6
def szukaj(x, w, wszystkie):
    if w == N:
        return 1
    s = 0
    for k in range(N):
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
            x[w] = k
            s += szukaj(x, w + 1, wszystkie)
            if s and not wszystkie:
                break
    return s
t = time.perf_counter()
x = [0] * N
szukaj(x, 0, False)
print("Pierwsze:", x)
print("Wszystkich:", szukaj([0] * N, 0, True))
print(f"Czas: {time.perf_counter() - t:.3f} s")
