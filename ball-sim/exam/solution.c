// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
#include <stddef.h>

typedef struct { long long size, low, high, shift; } Axis;

long long stop_at_walls(long long cell, long long size) {
    if (cell < 0) cell = 0;
    return cell < size ? cell : size - 1;
}

// The starts on one axis whose balls are on the target.
long long count_starts(Axis axis, int target) {
    if (target < axis.low || target > axis.high) return 0;
    long long first = target == axis.low ? 0 : target - axis.shift;
    long long last = target == axis.high ? axis.size - 1 : target - axis.shift;
    return last - first + 1;
}

long long solution(int n, int m, int x, int y, int** queries, size_t queries_rows, size_t queries_cols) {
    (void)queries_cols;  // Always 2.
    // Commands 0 and 1 roll along the columns, and 2 and 3 along the rows.
    Axis axes[2] = {{m, 0, m - 1, 0}, {n, 0, n - 1, 0}};
    for (size_t i = 0; i < queries_rows; i++) {
        int command = queries[i][0], dx = queries[i][1];
        Axis* axis = &axes[command / 2];
        int distance = command % 2 == 0 ? -dx : dx;
        axis->low = stop_at_walls(axis->low + distance, axis->size);
        axis->high = stop_at_walls(axis->high + distance, axis->size);
        axis->shift += distance;
    }
    return count_starts(axes[0], y) * count_starts(axes[1], x);
}
