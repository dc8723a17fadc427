# right n=6 solutions=4
import asyncio
N = 6
async def s(q):
    if len(q) == N:
        print(q); return
    for k in range(1, N + 1):
        if all(k != c and abs(k - c) != len(q) - r for r, c in enumerate(q)):
            await s([*q, k])
asyncio.run(s([]))
