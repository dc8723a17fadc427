# timeout n=None certain=False
k = 0
while k >= 0:  # <-
    k += 1
    print("szukam", k)
