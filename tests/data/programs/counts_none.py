# gave_up n=6
import itertools
N = 6

def ok(p):
    d1, d2 = ([], [])
    for i, v in enumerate(p):
        d1.append(i + v)
    return len(set(d1)) == len(set(d2)) == N
wszystkie = list(itertools.permutations(range(N)))
dobre = list(filter(ok, wszystkie))
print('Sprawdzono', len(wszystkie), 'ustawień, dobrych:', len(dobre))
