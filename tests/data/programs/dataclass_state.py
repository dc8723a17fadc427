# right n=6 solutions=4 placements=152
from dataclasses import dataclass, field
@dataclass
class Stan:
    n: int
    hetmany: list[int] = field(default_factory=list)
    def postaw(self, k: int) -> None:
        self.hetmany.append(k)
    def cofnij(self) -> None:
        self.hetmany.pop()
    def mozna(self, k: int) -> bool:
        w = len(self.hetmany)
        return all(abs(k - c) not in (0, w - r) for r, c in enumerate(self.hetmany))
def szukaj(s: Stan):
    if len(s.hetmany) == s.n:
        yield tuple(s.hetmany)
    for k in range(s.n):
        if s.mozna(k):
            s.postaw(k)
            yield from szukaj(s)
            s.cofnij()
print(sum(1 for _ in szukaj(Stan(6))))
