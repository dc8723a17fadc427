# right n=8
ataki = [[0] * 8 for _ in range(8)]
ile = 0
def zmien(w, k, o):
    for i in range(8):
        for j in range(8):
            if i == w or j == k or i + j == w + k or i - j == w - k:
                ataki[i][j] += o
def idz(w):
    global ile
    if w == 8:
        ile += 1
        return
    for k in range(8):
        if ataki[w][k] == 0:
            zmien(w, k, 1)
            idz(w + 1)
            zmien(w, k, -1)
idz(0)
print(ile)
