"""A list of up to 20 numbers. `oj` gives no seed."""

import random
import sys

random.seed(int(sys.argv[1]) if sys.argv[1:] else None)
n = random.randint(1, 20)
print(n)
print(*(random.randint(-100, 100) for _ in range(n)))
