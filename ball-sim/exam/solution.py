# Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
from typing import List


def solution(n: int, m: int, x: int, y: int, queries: List[List[int]]) -> int:
    return count_starts(n, x, 2, queries) * count_starts(m, y, 0, queries)


# The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
def count_starts(size: int, target: int, back: int, queries: List[List[int]]) -> int:
    low, high, shift = 0, size - 1, 0
    for command, dx in queries:
        if command in (back, back + 1):
            distance = -dx if command == back else dx
            low = min(max(low + distance, 0), size - 1)
            high = min(max(high + distance, 0), size - 1)
            shift += distance
    if target < low or target > high:
        return 0
    first = 0 if target == low else target - shift
    last = size - 1 if target == high else target - shift
    return last - first + 1
