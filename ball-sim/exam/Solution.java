// Programmers 87391. On each axis, the ball from s is always on clamp(s + shift, low, high).
class Solution {
    private static class Axis {
        long size, low, high, shift;

        Axis(int size) {
            this.size = size;
            high = size - 1;
        }

        void roll(int distance) {
            low = Math.min(Math.max(low + distance, 0), size - 1);
            high = Math.min(Math.max(high + distance, 0), size - 1);
            shift += distance;
        }
    }

    public long solution(int n, int m, int x, int y, int[][] queries) {
        Axis[] axes = {new Axis(m), new Axis(n)}; // Commands 0 and 1 use the first, 2 and 3 the second.
        for (int[] query : queries) {
            int command = query[0], dx = query[1];
            axes[command / 2].roll(command % 2 == 0 ? -dx : dx);
        }
        return countStarts(axes[0], y) * countStarts(axes[1], x);
    }

    private long countStarts(Axis axis, int target) {
        if (target < axis.low || target > axis.high) return 0;
        long first = target == axis.low ? 0 : target - axis.shift;
        long last = target == axis.high ? axis.size - 1 : target - axis.shift;
        return last - first + 1;
    }
}
