# right n=8 solutions=1
import threading
def main():
    n = 8
    x = [-1] * n
    def s(w):
        if w == n: return True
        for k in range(n):
            if all(x[i] != k and abs(x[i] - k) != w - i for i in range(w)):
                x[w] = k
                if s(w + 1): return True
                x[w] = -1
    s(0); print(x)
threading.Thread(target=main).start()
