# right n=5 solutions=10
class H:
    N = 5
    t = [-1] * 5
    ile = 0
    @classmethod
    def s(cls, w=0):
        if w == cls.N:
            cls.ile += 1
            print("Rozwiązanie", cls.ile, ":", cls.t)
            return
        for cls.t[w] in range(cls.N):
            if all(cls.t[i] != cls.t[w] and abs(cls.t[i] - cls.t[w]) != w - i for i in range(w)):
                cls.s(w + 1)
H.s()
