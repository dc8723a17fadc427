# no_board
x = [1, 5, 8, 6, 3, 7, 2, 4]
def rysuj(n):
    for k in x:
        print("".join("H" if i == k else "." for i in range(1, n + 1)))
rysuj(8)
