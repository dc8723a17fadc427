# right n=6 solutions=4 placements=152
gra = {"n": 6, "plansza": [[0] * 6 for _ in range(6)], "ile": 0}
def go(w):
    if w == gra["n"]:
        gra["ile"] += 1
        return
    for k in range(gra["n"]):
        if not any(gra["plansza"][i][j] and abs(j - k) in (0, w - i) for i in range(w) for j in range(6)):
            gra["plansza"][w][k] = 1
            go(w + 1)
            gra["plansza"][w][k] = 0
go(0)
print(gra["ile"])
