# attacked n=8 square=2,1
def bezpieczne(t, w, k):
    return all(t[i] != k and abs(t[i] - k) != w - i for i in range(w))
def go(t, w):
    if w == 8:
        return t
    for k in range(8):
        if bezpieczne:
            t[w] = k  # <-
            if go(t, w + 1):
                return t
print(go([-1] * 8, 0))
