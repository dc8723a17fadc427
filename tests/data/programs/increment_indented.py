# timeout n=8
N = 8
x = [0] * (N + 1)
def go(w):
    k = 1
    while k <= N:  # <-
        if all(x[i] != k and abs(x[i] - k) != w - i for i in range(1, w)):
            x[w] = k
            if w == N or go(w + 1):
                return True
            k += 1
    return False
print(go(1))
