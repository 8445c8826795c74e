#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a board and a move to an empty square."""

import re
import sys


def is_valid(text: bytes) -> bool:
    match = re.fullmatch(rb"(?:[.BW]{8}\n){8}([0-7]) ([0-7]) [BW]\n", text)
    return match is not None and text.splitlines()[int(match[1])][int(match[2])] == ord(".")


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
