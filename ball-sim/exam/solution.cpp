// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
#include <algorithm>
#include <vector>
using namespace std;

struct Axis { long long size, low, high, shift; };

// The starts on one axis whose balls are on the target.
long long count_starts(Axis axis, int target) {
    if (target < axis.low || target > axis.high) return 0;
    long long first = target == axis.low ? 0 : target - axis.shift;
    long long last = target == axis.high ? axis.size - 1 : target - axis.shift;
    return last - first + 1;
}

long long solution(int n, int m, int x, int y, vector<vector<int>> queries) {
    // Commands 0 and 1 roll along the columns, and 2 and 3 along the rows.
    Axis axes[2] = {{m, 0, m - 1, 0}, {n, 0, n - 1, 0}};
    for (const vector<int>& query : queries) {
        int command = query[0], dx = query[1];
        Axis& axis = axes[command / 2];
        int distance = command % 2 == 0 ? -dx : dx;
        axis.low = min(max(axis.low + distance, 0LL), axis.size - 1);
        axis.high = min(max(axis.high + distance, 0LL), axis.size - 1);
        axis.shift += distance;
    }
    return count_starts(axes[0], y) * count_starts(axes[1], x);
}
