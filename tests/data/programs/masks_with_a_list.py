# right n=8 solutions=92 placements=2056
N = 8
q = [0] * N
def go(r, a, b, c):
    if r == N:
        print("".join(str(v + 1) for v in q))
        return
    free = ~(a | b | c) & ((1 << N) - 1)
    while free:
        bit = free & -free
        free -= bit
        q[r] = bit.bit_length() - 1
        go(r + 1, a | bit, (b | bit) << 1, (c | bit) >> 1)
go(0, 0, 0, 0)
