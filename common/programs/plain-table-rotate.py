# The table as most people write it in Python. The benchmark of rounds judges it.
from __future__ import annotations

size, count = map(int, input().split())
moves: list[list[int]] = [[int(word) - 1 for word in input().split()] for _ in range(count)]
cells: list[list[int]] = [[number // size, number % size] for number, _, _ in moves]
for now, (_, to_row, to_column) in enumerate(moves):
    from_row, from_column = cells[now]
    right = (to_column - from_column) % size
    down = (to_row - from_row) % size
    for cell in cells[now + 1 :]:
        if cell[0] == from_row:
            cell[1] = (cell[1] + right) % size
        if cell[1] == to_column:
            cell[0] = (cell[0] + down) % size
    print(right + down)
