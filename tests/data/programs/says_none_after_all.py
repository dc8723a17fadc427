# gave_up n=6
def szukaj(ust, bok):
    if len(ust) == bok:
        print(ust)
        return
    for k in range(bok):
        if all(k != p and abs(k - p) != len(ust) - i for i, p in enumerate(ust)):
            szukaj(ust + [k], bok)
if not szukaj([], 6):
    print("Brak rozwiązań")
