# timeout n=None
k = 0
while k >= 0:  # <-
    k += 1
    print("szukam", k)
