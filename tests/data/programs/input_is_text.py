# exception n=None
n = input("Podaj N: ")
x = [0] * n  # <-
