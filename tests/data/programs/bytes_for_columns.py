# right n=8 solutions=1
n = 8
b = bytearray(n)
def s(w):
    if w == n: return True
    for k in range(n):
        if all(b[i] != k and abs(b[i] - k) != w - i for i in range(w)):
            b[w] = k
            if s(w + 1): return True
s(0); print(list(b))
