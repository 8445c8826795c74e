#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a board within the constraints.

That a tour exists is shown by the test's answer, which the output validator checks.
"""

import re
import sys


def is_valid(text: bytes) -> bool:
    match = re.fullmatch(rb"([1-9][0-9]{0,2}) ([1-9][0-9]{0,2})\n((?:[.KX]+\n)+)", text)
    if match is None:
        return False
    rows, cols, lines = int(match[1]), int(match[2]), match[3].splitlines()
    has_shape = len(lines) == rows and all(len(line) == cols for line in lines)
    free = text.count(b".") + 1
    return has_shape and max(rows, cols) <= 20 and free <= 100 and text.count(b"K") == 1


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
