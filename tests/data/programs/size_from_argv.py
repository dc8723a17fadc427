# no_board
import sys
if len(sys.argv) < 2:
    print("give the size on the command line")
    sys.exit(1)
size = int(sys.argv[1])
def grow(cols):
    if len(cols) == size:
        print(cols)
    for c in range(size):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            grow(cols + [c])
grow([])
