// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
class Solution {
    public long solution(int n, int m, int x, int y, int[][] queries) {
        return countStarts(n, x, 2, queries) * countStarts(m, y, 0, queries);
    }

    // The starts that end on the target, on the axis whose commands are `back` and `back + 1`.
    private long countStarts(int size, int target, int back, int[][] queries) {
        long low = 0, high = size - 1, shift = 0;
        for (int[] query : queries) {
            int command = query[0], dx = query[1];
            if (command != back && command != back + 1) continue;
            int distance = command == back ? -dx : dx;
            low = Math.min(Math.max(low + distance, 0), size - 1);
            high = Math.min(Math.max(high + distance, 0), size - 1);
            shift += distance;
        }
        if (target < low || target > high) return 0;
        long first = target == low ? 0 : target - shift;
        long last = target == high ? size - 1 : target - shift;
        return last - first + 1;
    }
}
