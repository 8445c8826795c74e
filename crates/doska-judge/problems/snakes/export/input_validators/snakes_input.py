#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a board within the constraints."""

import re
import sys

NUMBER = rb"(?:-1|[1-9][0-9]{0,2})"


def is_valid(text: bytes) -> bool:
    if not re.fullmatch(rb"[1-9][0-9]?\n(?:%s(?: %s)*\n)+" % (NUMBER, NUMBER), text):
        return False
    (side,), *rows = ([int(word) for word in line.split()] for line in text.splitlines())
    if not 2 <= side <= 20 or len(rows) != side:
        return False
    if any(len(row) != side or max(row) > side * side for row in rows):
        return False
    first, last = rows[-1][0], rows[0][-1 if side % 2 else 0]
    return first == last == -1


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
