# right n=6 solutions=4 placements=152
class Szachownica:
    """Docstrings and private names must survive."""
    def __init__(self, n):
        self.n = n
        self.__kolumny = [-1] * n
        self.rozwiazania = []
    def wolne(self, w, k):
        """Is it free?"""
        return all(c != k and abs(c - k) != w - r for r, c in enumerate(self.__kolumny[:w]))
    def add(self, w, k):
        self.__kolumny[w] = k
    def szukaj(self, w=0):
        if w == self.n:
            self.rozwiazania.append(list(self.__kolumny))
            return
        for k in range(self.n):
            if self.wolne(w, k):
                self.add(w, k)
                self.szukaj(w + 1)
                self.add(w, -1)
s = Szachownica(6)
assert s.wolne.__doc__ == "Is it free?"
s.szukaj()
print(len(s.rozwiazania))
