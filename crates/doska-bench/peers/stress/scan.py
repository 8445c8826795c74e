"""The best sum of a run, in one pass."""

input()
best = run = -(10**9)
for x in map(int, input().split()):
    run = max(run + x, x)
    best = max(best, run)
print(best)
