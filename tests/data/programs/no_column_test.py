# attacked n=5 cause=7
def extend(cols):
    if len(cols) == 5:
        print(cols)
        return
    for c in range(5):
        if all(abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            extend(cols + [c])
extend([])
