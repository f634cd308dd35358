# Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
from typing import List


def solution(n: int, m: int, x: int, y: int, queries: List[List[int]]) -> int:
    return count_starts(n, x, 2, queries) * count_starts(m, y, 0, queries)


# The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
def count_starts(size: int, target: int, back: int, queries: List[List[int]]) -> int:
    wall = size - 1
    low, high, shift = 0, wall, 0
    for command, dx in queries:
        # A comparison stops each ball at the wall, since calling min or max is much slower.
        if command == back:
            low = low - dx if low > dx else 0
            high = high - dx if high > dx else 0
            shift -= dx
        elif command == back + 1:
            low = low + dx if low + dx < wall else wall
            high = high + dx if high + dx < wall else wall
            shift += dx
    if target < low or target > high:
        return 0
    first = 0 if target == low else target - shift
    last = wall if target == high else target - shift
    return last - first + 1
