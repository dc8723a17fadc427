# right n=6 solutions=4
hetmany = []
def go(w):
    if w == 6:
        print([h["k"] for h in hetmany])
        return
    for k in range(6):
        if all(abs(h["k"] - k) not in (0, w - h["w"]) for h in hetmany):
            hetmany.append({"w": w, "k": k})
            go(w + 1)
            hetmany.pop()
go(0)
