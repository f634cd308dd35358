// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
#include <stddef.h>

long long stop_at_walls(long long cell, int size) {
    if (cell < 0) return 0;
    return cell < size ? cell : size - 1;
}

// The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
long long count_starts(int size, int target, int back, int** queries, size_t count) {
    long long low = 0, high = size - 1, shift = 0;
    for (size_t i = 0; i < count; i++) {
        int command = queries[i][0], dx = queries[i][1];
        if (command != back && command != back + 1) continue;
        int distance = command == back ? -dx : dx;
        low = stop_at_walls(low + distance, size);
        high = stop_at_walls(high + distance, size);
        shift += distance;
    }
    if (target < low || target > high) return 0;
    long long first = target == low ? 0 : target - shift;
    long long last = target == high ? size - 1 : target - shift;
    return last - first + 1;
}

long long solution(int n, int m, int x, int y, int** queries, size_t queries_rows, size_t queries_cols) {
    (void)queries_cols;  // Always 2.
    return count_starts(n, x, 2, queries, queries_rows) * count_starts(m, y, 0, queries, queries_rows);
}
