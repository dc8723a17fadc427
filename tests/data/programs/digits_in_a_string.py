# right n=6 solutions=4 placements=152
def dalej(s):
    if len(s) == 6:
        print(s)
    for z in "123456":
        if all(z != c and abs(int(z) - int(c)) != len(s) - i for i, c in enumerate(s)):
            dalej(s + z)
dalej("")
