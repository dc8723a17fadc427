# right n=6
def licz(n, kol=0, l=0, p=0):
    wolne, ile = ~(kol | l | p) & (2**n - 1), int(kol == 2**n - 1)
    while wolne:
        bit = wolne & -wolne
        wolne ^= bit
        ile += licz(n, kol | bit, (l | bit) * 2, (p | bit) // 2)
    return ile
print(licz(6))
