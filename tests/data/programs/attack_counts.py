# right n=6
ataki = [[0] * 6 for _ in range(6)]
ile = 0
def zmien(w, k, o):
    for i in range(6):
        for j in range(6):
            if i == w or j == k or i + j == w + k or i - j == w - k:
                ataki[i][j] += o
def idz(w):
    global ile
    if w == 6:
        ile += 1
        return
    for k in range(6):
        if ataki[w][k] == 0:
            zmien(w, k, 1)
            idz(w + 1)
            zmien(w, k, -1)
idz(0)
print(ile)
