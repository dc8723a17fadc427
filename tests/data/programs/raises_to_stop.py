# right n=10 solutions=1
class Found(Exception):
    pass
SIZE = 10
cols = []
def search():
    if len(cols) == SIZE:
        raise Found
    for c in range(SIZE):
        if all(abs(c - o) not in (0, len(cols) - r) for r, o in enumerate(cols)):
            cols.append(c)
            search()
            del cols[-1]
try:
    search()
    print("no solution")
except Found:
    print([c + 1 for c in cols])
