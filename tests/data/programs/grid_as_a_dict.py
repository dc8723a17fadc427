# unprinted n=6 solutions=4 placements=152
N = 6
pola = {(w, k): "." for w in range(1, N + 1) for k in range(1, N + 1)}
def go(w):
    if w > N:
        print("jest")
        return
    for k in range(1, N + 1):
        if not any(v == "H" and abs(j - k) in (0, w - i) for (i, j), v in pola.items()):
            pola[w, k] = "H"
            go(w + 1)
            pola[w, k] = "."
go(1)
