# right n=8 solutions=1 placements=113
class Hetman:
    def __init__(self, w, k):
        self.w = w
        self.k = k
    def bije(self, inny):
        return self.k == inny.k or abs(self.k - inny.k) == abs(self.w - inny.w)
def ustaw(figury, n):
    if len(figury) == n:
        return True
    for k in range(n):
        nowy = Hetman(len(figury), k)
        if not any(nowy.bije(h) for h in figury):
            figury.append(nowy)
            if ustaw(figury, n):
                return True
            figury.pop()
    return False
figury = []
ustaw(figury, 8)
for h in figury:
    print(h.w, h.k)
