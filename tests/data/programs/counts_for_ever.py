# timeout n=None certain=False
k = 0
while k >= 0:  # <-
    k += 1
    if k % 100 == 0:
        print("szukam", k)
