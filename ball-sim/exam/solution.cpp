// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
#include <algorithm>
#include <vector>
using namespace std;

// The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
long long count_starts(long long size, int target, int back, const vector<vector<int>>& queries) {
    long long low = 0, high = size - 1, shift = 0;
    for (const vector<int>& query : queries) {
        int command = query[0], dx = query[1];
        if (command != back && command != back + 1) continue;
        int distance = command == back ? -dx : dx;
        low = min(max(low + distance, 0LL), size - 1);
        high = min(max(high + distance, 0LL), size - 1);
        shift += distance;
    }
    if (target < low || target > high) return 0;
    long long first = target == low ? 0 : target - shift;
    long long last = target == high ? size - 1 : target - shift;
    return last - first + 1;
}

long long solution(int n, int m, int x, int y, vector<vector<int>> queries) {
    return count_starts(n, x, 2, queries) * count_starts(m, y, 0, queries);
}
