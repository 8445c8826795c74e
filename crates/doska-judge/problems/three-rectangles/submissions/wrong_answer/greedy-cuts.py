"""Makes the best cut, twice."""

from __future__ import annotations


def area(ones: list[tuple[int, int]]) -> int:
    rs, cs = zip(*ones)
    return (max(rs) - min(rs) + 1) * (max(cs) - min(cs) + 1)


def cuts(ones: list[tuple[int, int]], axis: int) -> list[list[list[tuple[int, int]]]]:
    return [
        [[it for it in ones if it[axis] < line], [it for it in ones if it[axis] >= line]]
        for line in sorted({it[axis] for it in ones})[1:]
    ]


class Solution:
    def minimumSum(self, grid: list[list[int]]) -> int:
        parts = [[(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]]
        for _ in range(2):
            choices = [
                parts[:index] + halves + parts[index + 1 :]
                for index, part in enumerate(parts)
                for halves in cuts(part, 0) + cuts(part, 1)
            ]
            parts = min(choices, key=lambda choice: sum(map(area, choice)))
        return sum(map(area, parts))
