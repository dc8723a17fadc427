# right n=8 solutions=1
class Piece:
    def __init__(self, rank, before):
        self.rank, self.file, self.before = rank, 0, before
    def hit(self):
        p = self.before
        while p:
            if p.file == self.file or abs(p.file - self.file) == self.rank - p.rank:
                return True
            p = p.before
        return False
def extend(last, rank):
    if rank == 8:
        return last
    piece = Piece(rank, last)
    while piece.file < 8:
        if not piece.hit():
            done = extend(piece, rank + 1)
            if done:
                return done
        piece.file += 1
p = extend(None, 0)
while p:
    print("." * p.file + "Q" + "." * (7 - p.file))
    p = p.before
